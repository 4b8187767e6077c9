// What a browser's localStorage holds, a learner's link and name, and the set's score that they come back to.
const SET = "1.puzzle=hanoi&1.discs=2&2.puzzle=pascal&2.blanks=4,1+4,2&3.puzzle=fibonacci&3.mode=program";
const MENDED = "1.puzzle=flags&2.puzzle=pascal&2.blanks=4,1+4,2&3.puzzle=hanoi&3.discs=2&4.puzzle=knight&4.size=5";

const WHOLE_SET = {
  "algoplay:set gkwylews annlee":
    '{"v":"1","set":"gkwylews","learner":"Ann Lee","task":"1","tasks":[{"v":"1","task.start":"AA","task.goal":"CC","moves":"AC,CB,AC,BC"},{"v":"1","task.blanks":"4,1 4,2","task.mode":"exercise","answers":"4,5"},{"v":"1","mode":"program","source":"# mine"}]}',
};

/** The last is part of the third task's `state`. */
export const SETS_KEPT = [
  [WHOLE_SET, SET, "ann lee", 1.25 / 3, { source: "# mine" }],
  [WHOLE_SET, MENDED, "Ann Lee", 1.25 / 4, { moves: "AC,CB,AC,BC" }],
];

/** With the challenge that is shown as done. */
export const CHALLENGES_KEPT = [[{ "algoplay:challenges": '{"hanoi?discs=1":1}' }, "One disc"]];
