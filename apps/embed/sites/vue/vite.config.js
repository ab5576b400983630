import vue from '@vitejs/plugin-vue';

const isCustomElement = (tag) => tag.startsWith('lights-');

export default { plugins: [vue({ template: { compilerOptions: { isCustomElement } } })] };
