import '@lights/element';
import { createApp, createSSRApp } from 'vue';
import App from './App.vue';

const isFromServer = document.querySelector('main').hasChildNodes();
(isFromServer ? createSSRApp : createApp)(App).mount('main');
