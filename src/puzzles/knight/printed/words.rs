//! What is said about a knight's-tour program's output.

crate::i18n::sentences! {
    pairs_are(order, corner): "Pairs were read as {order}, from the {corner}.", "数对按{order}读取，从{corner}算起。", "數對按{order}讀取，從{corner}算起。";
    column_then_row: "(column, row)", "（列，行）", "（直行，橫列）";
    row_then_column: "(row, column)", "（行，列）", "（橫列，直行）";
    bottom_left: "bottom left", "左下角", "左下角";
    top_left: "top left", "左上角", "左上角";
    first_is_start(square): "The first square, {square}, was taken as the start.", "第一格 {square} 被当作起点。", "第一格 {square} 被當作起點。";
    read_as_grid(width, height, start, base):
        "The text was read as a {width}×{height} grid of move numbers, counted from {base} on {start}.",
        "文本按 {width}×{height} 的步数表格读取，从 {start} 的 {base} 开始编号。",
        "文字按 {width}×{height} 的步數表格讀取，從 {start} 的 {base} 開始編號。";
    number_twice(number): "The grid has {number} twice.", "表格中 {number} 出现了两次。", "表格中 {number} 出現了兩次。";
    number_missing(number): "The grid has no {number}.", "表格中缺少 {number}。", "表格中缺少 {number}。";
    top_row_is_first:
        "The grid’s top row was read as rank 1, since programs print row 0 first.",
        "程序通常先输出第 0 行，所以表格的第一行按棋盘最下面一行读取。",
        "程式通常先輸出第 0 列，所以表格的第一列按棋盤最下面一列讀取。";
    board(width, height): "a board of {width}×{height}", " {width}×{height} 的棋盘", " {width}×{height} 的棋盤";
    board_from(width, height, start):
        "a board of {width}×{height} from {start}",
        "从 {start} 出发的 {width}×{height} 棋盘",
        "從 {start} 出發的 {width}×{height} 棋盤";
    input_board(width, height): "Board: {width}×{height}", "棋盘：{width}×{height}", "棋盤：{width}×{height}";
    input_start(square): "Start: {square}", "起点：{square}", "起點：{square}";
    input_target(square): "Target: {square}", "终点：{square}", "終點：{square}";
    input_blocked(squares): "Blocked: {squares}", "障碍格：{squares}", "障礙格：{squares}";
    short_of_target(here, target):
        "The knight ends on {here}, and the target is {target}.",
        "马最后停在 {here}，而目标是 {target}。",
        "騎士最後停在 {here}，而目標是 {target}。";
    not_closed(here):
        "Every square is visited, but {here} is not a jump from the start.",
        "每一格都走到了，但从 {here} 跳不回起点。",
        "每一格都走到了，但從 {here} 跳不回起點。";
    stuck(here, left):
        "The knight is stuck on {here}. Squares not visited: {left}. Does your program go back from a dead end?",
        "马困在了 {here}，还有 {left} 格没走到。你的程序遇到死路时会回退吗？",
        "騎士困在 {here}，還有 {left} 格沒走到。你的程式遇到死路時會退回嗎？";
    stops_early(here, left):
        "The path stops on {here}, though the knight could go on. Squares not visited: {left}.",
        "路径停在 {here}，但马还能继续走。还有 {left} 格没走到。",
        "路徑停在 {here}，但騎士還能繼續走。還有 {left} 格沒走到。";
}
