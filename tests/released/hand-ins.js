const FIVE_KINDS =
  "#set?title=Week+3&1.puzzle=hanoi&1.start=BCA&1.goal=CAB&1.vary&2.puzzle=flags&2.flags=rwbrbwwb&2.method=dijkstra&2.mode=follow&2.vary&3.puzzle=knight&3.size=3x4&4.puzzle=pascal&4.row=5&4.col=2&4.vary&5.puzzle=fibonacci&5.n=5&5.mode=count";
const WITH_PROGRAMS =
  "#set?1.puzzle=hanoi&1.discs=2&2.puzzle=hanoi&2.discs=2&2.method=recursive&2.mode=follow&3.puzzle=fibonacci&3.mode=program&4.puzzle=pascal&4.mode=program&5.puzzle=flags&5.mode=program";

/** A set's link and a hand-in as a release wrote it, with the learner and the scores that `markSet` gives. */
export default [
  [
    WITH_PROGRAMS,
    "algoplay-work?v=1&learner=Ann+O%27Lee&set=zptcijsh&1.start=AA&1.goal=CC&1.moves=AC,CB,AC,BC&2.start=AA&2.goal=CC&2.moves=AB,AC,BC&3.n=6&3.source=def+solve%28n%29%3A%0A++++a,+b+%3D+0,+1%0A++++for+_+in+range%28n%29%3A%0A++++++++a,+b+%3D+b,+a+%2B+b%0A++++return+a%0A%23+2+*+3+*+4&5.flags=rwbrbwwrbwbrbwrbrw&end=5",
    "Ann O'Lee",
    [0.75, 1, null, null, null],
  ],
  [
    FIVE_KINDS,
    "algoplay-work?v=1&learner=%E7%8E%8B%E5%B0%8F%E6%98%8E&set=yjeabcwe&1.start=ABA&1.goal=BAB&2.flags=brbrwbww&3.size=3x4&4.blanks=3,1+3,2+4,2+4,3+5,1&5.n=5&end=5",
    "王小明",
    [0, 0, 0, 0, 0],
  ],
  [
    FIVE_KINDS,
    "algoplay-work?v=1&learner=%E7%8E%8B%E5%B0%8F%E6%98%8E&set=yjeabcwe&1.start=ABA&1.goal=BAB&1.moves=BC,AC,AB,CB,CA&2.flags=brbrwbww&2.moves=2-8,2-3,4-7,3-6&3.size=3x4&3.start=a1&3.moves=b3,c1,a2,b4,c2,a3,b1,c3,a4,b2,c4&4.blanks=3,1+3,2+4,2+4,3+5,1&4.answers=3,3,6,4,5&5.n=5&5.answers=3,5,9,15&end=5",
    "王小明",
    [1, 1, 1, 1, 1],
  ],
];
