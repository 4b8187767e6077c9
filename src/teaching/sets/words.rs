//! What is said of a set that cannot be read, and of a hand-in that does not count.

crate::i18n::sentences! {
    unknown_option:
        "A set has title, activity, lang and theme, and each task’s options after its number, as in 1.puzzle.",
        "题组的选项是 title、activity、lang、theme，以及带题号的各题选项，例如 1.puzzle。",
        "題組的選項是 title、activity、lang、theme，以及帶題號的各題選項，例如 1.puzzle。";
    too_many_tasks(most): "A set holds {most} tasks at most.", "一个题组最多 {most} 题。", "一個題組最多 {most} 題。";
    needs_name: "Give a name or a number.", "请填写姓名或学号。", "請填寫姓名或學號。";
    not_a_hand_in: "This cannot be read as a hand-in.", "这不是能读取的作业。", "這不是能讀取的作業。";
    damaged:
        "It was cut short or changed on its way. Ask for it again, or for the file.",
        "内容在传送途中被截断或改动了。请重新索取，或索取作业文件。",
        "內容在傳送途中被截斷或更動了。請重新索取，或索取作業檔案。";
    other_set: "It is for another set.", "它属于另一个题组。", "它屬於另一個題組。";
    unreadable(task, why): "Task {task} cannot be replayed. {why}", "第 {task} 题无法重放。{why}", "第 {task} 題無法重播。{why}";
    other_position(task):
        "Task {task} is not on this learner’s position.",
        "第 {task} 题做的不是这位学生的局面。",
        "第 {task} 題做的不是這位學生的局面。";
    shortened(tasks, most):
        "Moves are missing from task {tasks}, so its score may be too low. A hand-in holds {most} moves of a task.",
        "第 {tasks} 题的步骤不全，得分可能偏低。作业中每题最多保存 {most} 步。",
        "第 {tasks} 題的步驟不全，得分可能偏低。作業中每題最多儲存 {most} 步。";
}
