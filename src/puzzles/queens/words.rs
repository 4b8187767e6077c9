//! What is said about the queens.

crate::i18n::sentences! {
    title: "N-Queens", "N 皇后", "N 皇后";
    short_title: "Queens", "皇后", "皇后";
    not_a_square(name): "“{name}” is not a square, such as b3.", "“{name}”不是格子，格子写作 b3 这样。", "「{name}」不是格子，格子寫作 b3 這樣。";
    off_board(square): "{square} is off the board.", "{square} 在棋盘之外。", "{square} 在棋盤之外。";
    attacked(queen): "The queen on {queen} attacks that square.", "{queen} 的皇后会攻击那一格。", "{queen} 的皇后會攻擊那一格。";
    no_room: "Every way to add the other queens has been tried, and none works.", "其余皇后的每一种放法都试过了，没有一种可行。", "其餘皇后的每一種放法都試過了，沒有一種可行。";
    task(count): "Place {count} queens.", "放置 {count} 个皇后。", "放置 {count} 個皇后。";
    rules: "No two queens may share a row, a column or a diagonal.", "任意两个皇后不能在同一行、同一列或同一斜线上。", "任意兩個皇后不能在同一列、同一行或同一斜線上。";
    invitation: "Tap a square to place a queen.", "点一格来放置皇后。", "點一格來放置皇后。";
    invitation_to_arrange: "Tap a square to add or remove a queen.", "点一格来添加或移除皇后。", "點一格來新增或移除皇后。";
    queen_on(square): "A queen on {square}.", "{square} 有皇后。", "{square} 有皇后。";
    hint(square): "Try {square}.", "试试 {square}。", "試試 {square}。";
    still_solvable: "The other queens can still be placed.", "其余皇后仍然放得下。", "其餘皇后仍然放得下。";
    backtracking: "Backtracking", "回溯", "回溯";
    why: "Each row needs a queen, so the solver tries every safe square of each empty row.", "每一行都需要一个皇后，所以求解器会尝试每个空行的所有安全格。", "每一列都需要一個皇后，所以求解器會嘗試每個空列的所有安全格。";
    size: "Size", "大小", "大小";
    eight_queens: "Eight queens", "八皇后", "八皇后";
    bad_corner: "A corner with no solution", "无解的角格", "無解的角格";
}
