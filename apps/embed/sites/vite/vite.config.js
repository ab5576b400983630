import react from '@vitejs/plugin-react';

// Every page is rendered ahead of time and served under a strict policy.
export default {
  plugins: [react()],
  preview: { headers: { 'Content-Security-Policy': "default-src 'self'" } },
};
