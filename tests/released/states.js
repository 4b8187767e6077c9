// An exercise and what a course site holds for it, with the progress and counts that it resumes to.
const TWO_DISCS = { v: "1", "task.start": "AA", "task.goal": "CC" };

/** SPLICE state is these under the activity's name. SCORM's suspend data is their JSON. */
export const SAVED_BY_BOTH = [
  ["hanoi?discs=2", { ...TWO_DISCS, moves: "AB" }, "BA", "Moves 1"],
  ["hanoi?discs=2", { ...TWO_DISCS, moves: "AC,CB,AC,BC" }, "CC", "Moves 4Score 75%"],
  ["hanoi?discs=2", { ...TWO_DISCS, moves: "AC", best: "AB,AC,BC", reviewed: "true" }, "CA", "Moves 1Score 100%"],
  ["flags?flags=rwb", { v: "1", "task.flags": "rwb", moves: "1-3" }, "bwr", "Moves 1Score 100%"],
  ["knight?size=5&start=a1", { v: "1", "task.size": "5x5", "task.start": "a1", moves: "b3,c5" }, "c5", "Moves 2"],
  ["knight?size=6", { v: "1", "task.size": "6x6", "task.start": "c3", moves: "a2" }, "a2", "Moves 1"],
];

/** Counts in place of moves, where those did not fit. */
export const SAVED_BY_SCORM = [
  [
    "hanoi?discs=2",
    { ...TWO_DISCS, "from.start": "BA", "from.goal": "CC", made: "2001", moves: "AC" },
    "BC",
    "Moves 2002",
  ],
  ["hanoi?discs=2", { ...TWO_DISCS, best: "", bestCount: "6" }, "AA", "Moves 0Score 50%"],
  ["hanoi?discs=2", { ...TWO_DISCS, moves: "AC,CB,AC,BC", top: "75", attempt: "k3x9q2m7ab" }, "CC", "Moves 4Score 75%"],
];

/** A set, what SCORM holds for it, and the score that it resumes to. */
export const SETS_SAVED = [
  [
    '<algo-hanoi discs="2"></algo-hanoi><algo-pascal blanks="4,1 4,2"></algo-pascal>',
    {
      v: "1",
      set: "fdincowd",
      learner: "Ann",
      task: "2",
      tasks: [
        { ...TWO_DISCS, moves: "AC,CB,AC,BC" },
        { v: "1", "task.blanks": "4,1 4,2", "task.mode": "exercise", answers: "4,5" },
      ],
    },
    0.625,
  ],
  [
    '<algo-hanoi discs="2"></algo-hanoi><algo-pascal blanks="4,1 4,2"></algo-pascal>',
    {
      v: "1",
      set: "fdincowd",
      learner: "Ann",
      task: "1",
      tasks: [
        { v: "1", best: "", bestCount: "6" },
        { v: "1", made: "2", right: "3" },
      ],
    },
    0.75,
  ],
];

/** Exercises of the other kinds, as SCORM holds them, with their counts. A string is the suspend data itself. */
export const OTHER_KINDS_SAVED = [
  [
    '<algo-fibonacci mode="program"></algo-fibonacci>',
    { v: "1", mode: "program", source: "pass", passed: "5", tests: "25" },
    "Score 20%",
  ],
  // A program that did not fit, without and with a note of that.
  [
    '<algo-fibonacci mode="program"></algo-fibonacci>',
    { v: "1", mode: "program", passed: "15", tests: "25", best: "" },
    "Score 60%",
  ],
  [
    '<algo-fibonacci mode="program"></algo-fibonacci>',
    { v: "1", mode: "program", passed: "20", tests: "25", best: "", top: "80", attempt: "k3x9q2m7ab", cut: "1x7f3a" },
    "Score 80%",
  ],
  [
    '<algo-fibonacci mode="program"></algo-fibonacci>',
    "z:7dmxDQIxDEbhVZBpr4DjEIJZaHJcRIFCQhzQSYhxKFmLObCXoHrV5/ev4Kc85CBr6STlKdpZaj7XkGzQfK8nn5aL7+d9vAIAAAAAAAAAAAAAAPyFElSlEydO/slYWbWoTS36rUcudg6+h9ZiKs3yspn3tz7twiivHw==",
    "Score 40%",
  ],
  [
    '<algo-hanoi discs="2" method="recursive" mode="follow"></algo-hanoi>',
    { ...TWO_DISCS, "task.method": "recursive", "task.mode": "follow", moves: "AB,BA" },
    "Right at first try 1 / 3",
  ],
];
