import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { Dots } from '../ui/Dots';

const TEASERS = [
  {
    route: '/daily',
    title: 'Today’s puzzle',
    text: 'One board a day, the same for everyone. Keep your streak alight.',
    picture: '......#....../..#.......#../.....###...../....#####..../+++++++++++++',
  },
  {
    route: '/solve',
    title: 'Stuck on a board?',
    text: 'From a toy or a video game, under any rules: get the shortest solution.',
    picture: '..........#../.+.......#.../+++.#...#..../.+...#.#...../......#......',
  },
  {
    route: '/playground',
    title: 'Put it on your site',
    text: 'One React component, in your colours. Try it, and copy the JSX.',
    picture: '..#.....+.#../.#.....+...#./#.....+.....#/.#...+.....#./..#.+.....#..',
  },
];

export function Teasers(): ReactElement {
  return (
    <div className="teasers">
      {TEASERS.map(({ route, title, text, picture }) => (
        <Link key={route} href={route} className="card">
          <Dots picture={picture} />
          <h2>{title}</h2>
          <p>{text}</p>
        </Link>
      ))}
    </div>
  );
}
