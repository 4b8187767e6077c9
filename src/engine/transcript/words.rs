//! What is said about a program's output, whatever the puzzle.

crate::i18n::sentences! {
    too_much_text(lines, words):
        "There is too much to read. The limits are {lines} lines, and {words} words and numbers. Does the program ever stop?",
        "内容太多。最多读取 {lines} 行，以及 {words} 个词和数。程序是不是没有停下来？",
        "內容太多。最多讀取 {lines} 行，以及 {words} 個詞和數。程式是不是沒有停下來？";
    no_moves(example):
        "No moves were found. Print each move, as in “{example}”, or the whole position after each. Drawings are not read.",
        "没有找到任何一步。请输出每一步，例如“{example}”，或者在每一步之后输出整个局面。字符画不会被读取。",
        "沒有找到任何一步。請輸出每一步，例如「{example}」，或者在每一步之後輸出整個局面。字元畫不會被讀取。";
    source_code:
        "This looks like source code. Run the program, and give what it prints.",
        "这看起来是源代码。请运行程序，再提供它的输出。",
        "這看起來是原始碼。請執行程式，再提供它的輸出。";
    other_task(found, wanted):
        "This output is for {found}, but the task is {wanted}.",
        "这段输出对应的是{found}，但题目是{wanted}。",
        "這段輸出對應的是{found}，但題目是{wanted}。";
    ambiguous(first, second):
        "This can be read in two ways. (1) {first} (2) {second}",
        "这段输出有两种读法。（1）{first}（2）{second}",
        "這段輸出有兩種讀法。（1）{first}（2）{second}";
    reading_solves(line, moves, count):
        "From line {line}: {moves} Solved in {count}.",
        "从第 {line} 行起：{moves} 共 {count} 步，已完成。",
        "從第 {line} 行起：{moves} 共 {count} 步，已完成。";
    reading_stops(line, moves, count):
        "From line {line}: {moves} Not solved after {count}.",
        "从第 {line} 行起：{moves} {count} 步之后仍未完成。",
        "從第 {line} 行起：{moves} {count} 步之後仍未完成。";
    reading_fails(line, fault):
        "From line {line}: not legal at line {fault}.",
        "从第 {line} 行起：第 {fault} 行不合规则。",
        "從第 {line} 行起：第 {fault} 行不合規則。";
    read_as_positions:
        "The moves were worked out from the positions that were printed.",
        "走法是根据输出的各个局面推算出来的。",
        "走法是根據輸出的各個局面推算出來的。";
    not_one_move:
        "No single move leads here from the position before.",
        "从上一个局面走一步，到不了这个局面。",
        "從上一個局面走一步，到不了這個局面。";
}
