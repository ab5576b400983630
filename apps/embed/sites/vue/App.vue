<script setup>
import { useState } from './state';

const { rows, hide, remarks, wrap, start, game, heard, letter } = useState();
</script>

<template>
  <lights-puzzle
    id="bound"
    preset="classic"
    seed="site"
    cols="3"
    :wrap="wrap"
    :rows="rows"
    :hide="hide"
    :remarks="remarks"
    :theme="{ background: 'rgb(1, 2, 3)' }"
    :renderCell="letter"
    :onMove="({ detail }) => heard.push(`onMove ${detail.move}`)"
    @lights-move="heard.push(`lights-move ${$event.detail.move}`)"
    @lights-change="heard.push($event.detail.cause)"
  />
  <lights-puzzle v-if="start" id="started" :default-value="start" />
  <lights-puzzle v-if="game" id="owned" :value="game" @lights-change="game = $event.detail.game" />
  <output>{{ heard.join() }}</output>
</template>
