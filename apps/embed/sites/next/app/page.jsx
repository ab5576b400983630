// A server component: there is no 'use client' here.
import { BigChain, Craps, Dice, Minesweeper, NumberTiles, TogglePuzzle } from '@lights/react';
import { create } from '@lights/react/core';

export default function Page() {
  return (
    <main>
      <TogglePuzzle defaultValue={create({ preset: 'classic', seed: 1 })} />
      <Minesweeper />
      <BigChain />
      <Dice />
      <Craps />
      <NumberTiles />
    </main>
  );
}
