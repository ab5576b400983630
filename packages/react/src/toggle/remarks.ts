/**
 * The short comments that follow a press, in four lists by what the press did. No remark comes
 * twice before all of its list have come.
 */
export interface Remarks {
  /** For a press that made the shortest solution shorter. */
  readonly closer: readonly string[];
  /** For a press that made it longer, or left no solution. */
  readonly further: readonly string[];
  /** For a press that brought back the board of up to 64 moves ago. */
  readonly back: readonly string[];
  /** For a press after which the shortest solution is as long as before, or is not proven. */
  readonly neutral: readonly string[];
}

export const REMARKS: Record<keyof Remarks, readonly string[]> = {
  closer: [
    'Closer. The bulbs are getting nervous.',
    'A bright idea, in the strictest sense.',
    'That one counted. Act as if you planned it.',
    'Warmer. And not just from the wattage.',
    'The grid would like to see your credentials.',
    'One step nearer. An electrician nods, somewhere.',
    'Progress! Try not to startle it.',
    'Correct. The moths are taking notes.',
    'You are making light work of this.',
    'That press pulled its weight.',
    'Good. The fuse box has started packing.',
    'Nearer. There is an end to this tunnel.',
    'Well pressed. Like a good shirt.',
    'The lights blinked first.',
    'Right switch. It happens to the best of us.',
    'Resistance is dropping.',
    'A current of competence runs through you.',
    'That was on the short way home.',
    'The puzzle has asked for a lawyer.',
    'Neatly done. Even the dark ones are impressed.',
  ],
  further: [
    'Bold. Wrong, but bold.',
    'Ah, the scenic route.',
    'Further away, but what a view.',
    'The lights thank you for the job security.',
    'That was a step. Backwards is a direction.',
    'Colder. You may want a coat.',
    'The power company loves your work.',
    'A fine move, for some other puzzle.',
    'You have made it more interesting. And longer.',
    'The bulbs exchange a look.',
    'One more thing to put right later.',
    'Undo is down there. No reason.',
    'The finish line has shuffled off a little.',
    'Not your brightest. There is time.',
    'A detour! Did you pack sandwiches?',
    'The plot thickens. So does the solution.',
    'That switch was only there for decoration.',
    'The moths have withdrawn their bets.',
    'You lost ground, but with real conviction.',
    'Now you know one thing that does not help.',
  ],
  back: [
    'Back where you were. It missed you.',
    'This board looks oddly familiar.',
    'A round trip, and no luggage lost.',
    'And it is as if nothing had happened.',
    'Full circle. Mind the dizziness.',
    'Good news: the switches work both ways.',
    'We have been here before. Nice place.',
    'All that, and the lights are none the wiser.',
    'Welcome back. We kept your seat.',
    'A perfect loop. Useless, but perfect.',
  ],
  neutral: [
    'Well, it certainly looks different.',
    'The lights decline to comment.',
    'Click. The universe takes note.',
    'Something happened. Opinions vary.',
    'The furniture has been rearranged.',
    'Electrons were moved. That much is certain.',
    'The jury is out, looking for a torch.',
    'A press for the history books. The long ones.',
    'The grid keeps a straight face.',
    'New pattern, same suspense.',
  ],
};
