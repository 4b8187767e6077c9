//! What the engine says about input.

crate::i18n::sentences! {
    in_option(option, cause): "Option “{option}”: {cause}", "选项“{option}”：{cause}", "選項「{option}」：{cause}";
    missing: "It needs a value.", "需要填写一个值。", "需要填寫一個值。";
    unknown_option(known):
        "There is no such option. The options are {known}.",
        "没有这个选项。可用的选项有：{known}。",
        "沒有這個選項。可用的選項有：{known}。";
    not_one_of(value, allowed):
        "“{value}” is not one of {allowed}.",
        "“{value}”不是以下任何一项：{allowed}。",
        "「{value}」不是以下任何一項：{allowed}。";
    not_in_range(value, least, most):
        "“{value}” is not a whole number from {least} to {most}.",
        "“{value}”不是 {least} 到 {most} 之间的整数。",
        "「{value}」不是 {least} 到 {most} 之間的整數。";
    too_long(most): "It may be {most} characters long at most.", "最多只能有 {most} 个字符。", "最多只能有 {most} 個字元。";
    text_too_large(megabytes): "The text may be {megabytes} MB at most.", "文本最大为 {megabytes} MB。", "文字最大為 {megabytes} MB。";
    attempt_too_long(most): "An exercise takes {most} moves at most.", "一道练习最多 {most} 步。", "一道練習最多 {most} 步。";
    too_many_moves(most): "It may hold {most} moves at most.", "最多只能有 {most} 步。", "最多只能有 {most} 步。";
    illegal_move(number, step, why):
        "Move {number} ({step}) is not legal. {why}",
        "第 {number} 步（{step}）不合规则。{why}",
        "第 {number} 步（{step}）不合規則。{why}";
    not_a_move(part, example):
        "“{part}” is not a move. Write moves like {example}.",
        "“{part}”不是一步走法。请写成 {example} 这样的形式。",
        "「{part}」不是一步走法。請寫成 {example} 這樣的形式。";
    counted_from(base): "Numbers were read as counting from {base}.", "数字按从 {base} 开始编号来读取。", "數字按從 {base} 開始編號來讀取。";
    below_base:
        "There is a 0 here, but numbers were set to count from 1.",
        "这里出现了 0，但已设定数字从 1 开始编号。",
        "這裡出現了 0，但已設定數字從 1 開始編號。";
    link_starts_later(most):
        "A link holds {most} moves at most, so a link to this game starts from a later position.",
        "链接最多保存 {most} 步，所以打开本局的链接后，会从较后的局面开始。",
        "連結最多儲存 {most} 步，所以開啟本局的連結後，會從較後的局面開始。";
    link_ends_earlier(most):
        "A link holds the set-up and {most} moves at most, so a link to this game stops short of the position shown.",
        "链接只保存初始设置和最多 {most} 步，所以打开本局的链接后，回不到当前局面。",
        "連結只儲存初始設定和最多 {most} 步，所以開啟本局的連結後，回不到目前局面。";
}
