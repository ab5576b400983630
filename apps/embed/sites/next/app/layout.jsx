import '@lights/react/styles/toggle.css';
import '@lights/react/styles/mines.css';
import '@lights/react/styles/chain.css';
import '@lights/react/styles/dice.css';
import '@lights/react/styles/craps.css';
import '@lights/react/styles/tiles.css';

export default function Layout({ children }) {
  return (
    <html lang="en">
      <head>
        <link rel="icon" href="data:," />
      </head>
      <body>{children}</body>
    </html>
  );
}
