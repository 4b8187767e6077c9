// Markup, with part of the `progress` that it opens to, and a part that it must have.
export default [
  ['<algo-hanoi start="CCCBB" goal="CACBC"></algo-hanoi>', { remaining: "20" }, "[part~=peg][data-peg=A]"],
  [
    '<algo-hanoi discs="3" pegs="3" rule="classic" method="optimal" moves="AC" mode="play" lang="zh-Hant" theme="light" controls="none"></algo-hanoi>',
    { position: "CAA", remaining: "6" },
    '[part~=disc][data-disc="1"]',
  ],
  [
    '<algo-flags flags="rwb" order="bwr" rule="any" mode="exercise" activity="Week 2"></algo-flags>',
    { position: "rwb", remaining: null },
    '[part~=flag][data-flag="1"]',
  ],
  ['<algo-knight size="6" start="a1" closed></algo-knight>', { remaining: "35" }, "[part~=square][data-square=a1]"],
  [
    '<algo-knight size="4" blocked="b3" start="a1" target="c2"></algo-knight>',
    { remaining: "1" },
    "[part~=square][data-square=d4]",
  ],
  ['<algo-pascal row="4" col="2" rows="30" mod="2" pattern="symmetry"></algo-pascal>', null, "canvas[part~=canvas]"],
  ['<algo-fibonacci n="10" method="memo"></algo-fibonacci>', null, "[role=status]"],
];
