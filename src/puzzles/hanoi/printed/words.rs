//! What is said about a Hanoi program's output.

crate::i18n::sentences! {
    pegs_in_order: "The pegs’ letters were read in alphabetical order.", "柱子的字母按字母表顺序读取。", "柱子的字母按字母表順序讀取。";
    pegs_by_meaning:
        "The pegs’ names were read by their meaning, as source, spare and target, or as left, middle and right.",
        "柱子的名称按字面意思读取：起点、辅助、目标，或左、中、右。",
        "柱子的名稱按字面意思讀取：起點、輔助、目標，或左、中、右。";
    pegs_by_fit:
        "The pegs’ names were matched to the pegs in the way that fits best. Print A, B and C to have the last peg checked too.",
        "柱子的名称按最吻合的方式对应到各柱。改为输出 A、B、C，才能同时检查最后停在哪根柱子。",
        "柱子的名稱按最吻合的方式對應到各柱。改為輸出 A、B、C，才能同時檢查最後停在哪根柱子。";
    smallest_disc(base):
        "The smallest disc was read as disc {base}.",
        "最小的圆盘按 {base} 号来读取。",
        "最小的圓盤按 {base} 號來讀取。";
    not_on_top(stated, peg, top):
        "The line names disc {stated}, but the top disc on {peg} is disc {top}.",
        "这一行写的是圆盘 {stated}，但 {peg} 柱最上面是圆盘 {top}。",
        "這一行寫的是圓盤 {stated}，但 {peg} 柱最上面是圓盤 {top}。";
    no_such_disc: "There is no such disc.", "没有这个圆盘。", "沒有這個圓盤。";
    pegs_by_place:
        "The pegs were taken in the order that they were printed.",
        "各柱按输出的先后顺序读取。",
        "各柱按輸出的先後順序讀取。";
    from_and_to(start, goal): "Start  {start}\nGoal   {goal}", "起始  {start}\n目标  {goal}", "起始  {start}\n目標  {goal}";
    so_many_discs(count): "a set-up of {count} discs", " {count} 个圆盘", " {count} 個圓盤";
    ended_on(peg, goal):
        "Your tower ended on {peg}, and the goal is {goal}. Check the order of the pegs in your first call.",
        "你的塔最后停在 {peg} 柱，而目标是 {goal} 柱。请检查第一次调用时柱子的顺序。",
        "你的塔最後停在 {peg} 柱，而目標是 {goal} 柱。請檢查第一次呼叫時柱子的順序。";
    never_moves(disc): "Disc {disc} never moves.", "圆盘 {disc} 从未移动。", "圓盤 {disc} 從未移動。";
    left_on(disc, peg, goal):
        "Disc {disc} is left on {peg}, and belongs on {goal}.",
        "圆盘 {disc} 停在 {peg} 柱，它应该在 {goal} 柱。",
        "圓盤 {disc} 停在 {peg} 柱，它應該在 {goal} 柱。";
}
