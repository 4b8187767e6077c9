//! What a drill says.

crate::i18n::sentences! {
    right_at_once: "Right at first try", "一次答对", "一次答對";
    check: "Check", "检查", "檢查";
    first_try_counts:
        "The first try at each step counts. A wrong one is put right.",
        "每一步只算第一次作答，答错会被纠正。",
        "每一步只算第一次作答，答錯會被糾正。";
    try_again: "You may go through it again. The first tries still count.", "可以再做一遍，但仍以第一次作答为准。", "可以再做一遍，但仍以第一次作答為準。";
    right: "Right.", "对了。", "對了。";
    right_now: "Right this time.", "这次对了。", "這次對了。";
    wrong(given): "Not {given}.", "不是 {given}。", "不是 {given}。";
    was_wrong: "This one was wrong.", "这一步答错了。", "這一步答錯了。";
    unanswered: "Not answered.", "没有作答。", "沒有作答。";
    giving_up(score): "Giving up fixes your score at {score}, and shows the rest.", "放弃后得分固定为 {score}，并会显示其余的答案。", "放棄後得分固定為 {score}，並會顯示其餘的答案。";
    really_give_up: "Give up now", "确定放弃", "確定放棄";
    follow(method): "Follow: {method}", "跟着走：{method}", "跟著走：{method}";
    follow_task(method): "Follow the method: {method}.", "请按这种算法一步步走：{method}。", "請按這種演算法一步步走：{method}。";
}
