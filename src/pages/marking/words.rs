//! What the marking page says.

use super::Standing;
use crate::i18n::Lang;

/// In place of a score.
pub fn standing(standing: Standing, lang: Lang) -> &'static str {
    match standing {
        Standing::Marked => "",
        Standing::NothingCounts => nothing_counts(lang),
        Standing::NotHandedIn => not_handed_in(lang),
    }
}

crate::i18n::sentences! {
    about:
        "Drop what your course site or form gave you, as it is. Add your gradebook or class list to get it back with the marks in. Nothing leaves this page.",
        "把课程平台或表单给你的文件原样拖进来。再加上成绩册或班级名单，就能取回填好分数的同一份文件。所有内容都不会离开本页。",
        "把課程平台或表單給你的檔案原樣拖進來。再加上成績冊或班級名單，就能取回填好分數的同一份檔案。所有內容都不會離開本頁。";
    made_up:
        "This class is made up, to show how marking looks.",
        "这个班级是虚构的，用来展示批改的效果。",
        "這個班級是虛構的，用來展示批改的效果。";
    mark_your_own: "Mark your own class", "批改自己的班级", "批改自己的班級";
    set_link: "The set’s link", "题组链接", "題組連結";
    hand_ins: "Hand-ins", "作业", "作業";
    about_files:
        "Drop a zip of submissions, a CSV, an .xlsx or loose files here, or paste the lines.",
        "把作业压缩包、CSV、.xlsx 或零散文件拖到这里，也可以直接粘贴。",
        "把作業壓縮檔、CSV、.xlsx 或零散檔案拖到這裡，也可以直接貼上。";
    marking: "Marking", "正在批改", "正在批改";
    open_files: "Open files", "打开文件", "開啟檔案";
    pasted_text: "Pasted text", "粘贴的文字", "貼上的文字";
    held(count): "Files and rows held: {count}", "已载入的文件和行：{count}", "已載入的檔案和資料列：{count}";
    take_out: "Take them out", "全部移除", "全部移除";
    class_list(file, count): "Class list: {file}. People: {count}.", "班级名单：{file}，共 {count} 人。", "班級名單：{file}，共 {count} 人。";
    remove_list: "Remove the list", "移除名单", "移除名單";
    no_list:
        "To get your gradebook back with the marks in, drop its export here too, or a class list headed Name, ID or Email.",
        "想取回填好分数的成绩册，请把它的导出文件也拖进来；带“姓名”“学号”或“邮箱”表头的名单也可以。",
        "想取回填好分數的成績冊，請把它的匯出檔也拖進來；帶「姓名」「學號」或「電子郵件」標題的名單也可以。";
    too_large(megabytes, files):
        "Unpacked, that is more than {megabytes} MB or {files} files, so it was not opened.",
        "解压后超过 {megabytes} MB 或 {files} 个文件，所以没有打开。",
        "解壓縮後超過 {megabytes} MB 或 {files} 個檔案，所以沒有開啟。";
    not_unicode(file):
        "{file} is not saved as UTF-8, so its names cannot be read. Save it as “CSV UTF-8” or .xlsx.",
        "{file} 不是 UTF-8 编码，读不出其中的姓名。请另存为“CSV UTF-8”或 .xlsx。",
        "{file} 不是 UTF-8 編碼，讀不出其中的姓名。請另存為「CSV UTF-8」或 .xlsx。";
    second_list(file):
        "{file} is a second class list, and was left out. Open it alone to use it.",
        "{file} 是第二份名单，没有采用。要用它，请单独打开。",
        "{file} 是第二份名單，沒有採用。要用它，請單獨開啟。";
    cleared:
        "The last set’s files were taken out. Import its marks first, and then export the gradebook again for this one.",
        "上一个题组的文件已移除。请先导入它的分数，再为这个题组重新导出成绩册。",
        "上一個題組的檔案已移除。請先匯入它的分數，再為這個題組重新匯出成績冊。";
    row_of(file, row): "{file}, row {row}", "{file} 第 {row} 行", "{file} 第 {row} 列";
    summary(all, marked, flagged):
        "Hand-ins: {all}. Marked: {marked}. Flagged: {flagged}.",
        "共 {all} 份作业，已批改 {marked} 份，{flagged} 份有问题。",
        "共 {all} 份作業，已批改 {marked} 份，{flagged} 份有問題。";
    count_empty(count): "Files, rows or lines with no hand-in: {count}.", "不含作业的文件或行：{count}。", "不含作業的檔案或資料列：{count}。";
    count_missing(count): "People who have not handed in: {count}.", "{count} 人未交。", "{count} 人未交。";
    gaps(tasks, learners):
        "Task {tasks} is missing from the hand-ins of {learners} of the class. The set may have changed since it was handed out, so check its link.",
        "有 {learners} 人的作业里没有第 {tasks} 题。题组发出后可能改动过，请核对链接。",
        "有 {learners} 人的作業裡沒有第 {tasks} 題。題組發出後可能更動過，請核對連結。";
    missing_task: "A task that is missing", "缺少的题", "缺少的題";
    left_out: "Leave it out of their mean", "不计入平均分", "不計入平均分";
    as_zero: "Count it as 0", "记 0 分", "記 0 分";
    lacks_as_zero(tasks): "Not in their hand-ins, and counted as 0: task {tasks}.", "作业里没有第 {tasks} 题，记 0 分。", "作業裡沒有第 {tasks} 題，記 0 分。";
    replaces(count): "Marks in that column that will be replaced: {count}.", "这一列已有的 {count} 个分数会被替换。", "這一欄已有的 {count} 個分數會被取代。";
    out_of(maximum): "That column is out of {maximum}.", "这一列的满分是 {maximum}。", "這一欄的滿分是 {maximum}。";
    needs_link: "Paste the set’s link.", "请粘贴题组的链接。", "請貼上題組的連結。";
    flagged: "Not counted", "未计分", "未計分";
    counts_anyway: "It is counted all the same.", "这份仍然计分。", "這份仍然計分。";
    look_at: "Counted, but worth a look", "已计分，但值得看一看", "已計分，但值得看一看";
    borrowed(sender, named):
        "{sender} sent it, and it is signed as {named}.",
        "这份作业由 {sender} 提交，署名却是 {named}。",
        "這份作業由 {sender} 繳交，署名卻是 {named}。";
    empty: "Files, rows and lines with no hand-in", "不含作业的文件和行", "不含作業的檔案和資料列";
    unreadable: "It cannot be read as text.", "无法作为文本读取。", "無法作為文字讀取。";
    who_is(name): "Who is “{name}”?", "“{name}”是谁？", "「{name}」是誰？";
    questions_left(count):
        "Still to match with the class list: {count}. Nothing is guessed.",
        "还有 {count} 位需要与名单对应。这里不做猜测。",
        "還有 {count} 位需要與名單對應。這裡不做猜測。";
    someone_else: "Someone else in the list", "名单里的其他人", "名單裡的其他人";
    choose: "Choose", "选定", "選定";
    not_listed: "Not in the list", "不在名单里", "不在名單裡";
    leave_rest: "Leave all the rest out", "其余都不计入", "其餘都不計入";
    your_matches(count): "Matched by you: {count}", "你手动对应的：{count}", "你手動對應的：{count}";
    change: "Change", "更改", "更改";
    column: "Put the marks in", "分数填入", "分數填入";
    new_column(title): "A new column, “{title}”", "新的一列“{title}”", "新的一欄「{title}」";
    points: "Points for a full score", "满分", "滿分";
    bad_points(most): "Give the points as a number above 0, up to {most}.", "满分须是大于 0、不超过 {most} 的数。", "滿分須是大於 0、不超過 {most} 的數。";
    give_zeros: "Give 0 to those who have not handed in", "未交的记 0 分", "未交的記 0 分";
    download_gradebook: "Download the gradebook", "下载成绩册", "下載成績冊";
    download_csv: "Download CSV", "下载 CSV", "下載 CSV";
    about_gradebook:
        "It is your own list as a CSV, with the marks added. Import it as it is, since a spreadsheet may drop leading zeros.",
        "这是添上分数的原名单，格式为 CSV。请直接导入；用表格软件另存可能丢掉开头的 0。",
        "這是添上分數的原名單，格式為 CSV。請直接匯入；用試算表另存可能丟掉開頭的 0。";
    running(done, all): "Running the programs in a sandbox: {done} of {all}", "正在沙盒里运行程序：{done} / {all}", "正在沙盒裡執行程式：{done} / {all}";
    try_again: "Try again", "重试", "重試";
    hardest: "What most went wrong", "错得最多的题", "錯得最多的題";
    fell_short(short, all, mean): "{short} of {all} fell short. The mean is {mean}.", "{all} 人中有 {short} 人没得满分，平均 {mean}。", "{all} 人中有 {short} 人沒得滿分，平均 {mean}。";
    first_wrong_move(number, count):
        "The commonest first mistake is at move {number}, made by {count}.",
        "最常见的首次出错在第 {number} 步，有 {count} 人。",
        "最常見的首次出錯在第 {number} 步，有 {count} 人。";
    first_wrong_answer(number, count):
        "The commonest first mistake is at answer {number}, made by {count}.",
        "最常见的首次出错在第 {number} 问，有 {count} 人。",
        "最常見的首次出錯在第 {number} 問，有 {count} 人。";
    see_one: "See one", "看一例", "看一例";
    find: "Find a learner", "查找学生", "尋找學生";
    about_replay:
        "A learner gets their best score on each task, and the weighted mean of the tasks that their hand-ins have. Press a score to replay it.",
        "每题取这位学生的最高分，总分是其作业中所含各题的加权平均。点某一题的得分，即可重放作答。",
        "每題取這位學生的最高分，總分是其作業中所含各題的加權平均。點某一題的得分，即可重播作答。";
    learner: "Learner", "学生", "學生";
    total: "Score", "总分", "總分";
    hand_in_number(number): "Hand-in #{number}", "第 {number} 份", "第 {number} 份";
    absent: "Not in it", "无此题", "無此題";
    not_handed_in: "Not handed in", "未交", "未交";
    nothing_counts: "Sent nothing that counts", "已交，但无法计分", "已交，但無法計分";
    lacks(tasks):
        "Not in their hand-ins, and left out of the mean: task {tasks}.",
        "作业里没有第 {tasks} 题，不计入平均分。",
        "作業裡沒有第 {tasks} 題，不計入平均分。";
}
