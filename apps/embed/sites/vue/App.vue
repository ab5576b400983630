<script setup>
import { ref } from 'vue';

const rows = ref(4);
const hide = ref(['redo']);
const causes = ref([]);
</script>

<template>
  <lights-puzzle
    preset="classic"
    seed="site"
    cols="3"
    wrap
    :rows="rows"
    :hide="hide"
    :theme="{ background: 'rgb(1, 2, 3)' }"
    @lights-change="causes.push($event.detail.cause)"
  />
  <button @click="rows = undefined">Any rows</button>
  <button @click="hide = ['undo']">No undo</button>
  <output>{{ causes.join() }}</output>
</template>
