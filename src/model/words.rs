//! What the shared controls say.

crate::i18n::sentences! {
    keep_game: "Keep the current game", "保留当前局面", "保留目前局面";
    open_standard: "Open the standard puzzle", "打开标准题目", "開啟標準題目";
    leave_out(option): "Leave out “{option}”", "去掉“{option}”", "去掉「{option}」";
    decrease(label): "Decrease: {label}", "减少：{label}", "減少：{label}";
    increase(label): "Increase: {label}", "增加：{label}", "增加：{label}";
    in_field(label, cause): "{label}: {cause}", "{label}：{cause}", "{label}：{cause}";
    close: "Close", "关闭", "關閉";
    close_panel: "Close the panel", "关闭面板", "關閉面板";
    progress: "Progress", "进度", "進度";
    cancel: "Cancel", "取消", "取消";
    copy: "Copy", "复制", "複製";
    copied: "Copied.", "已复制。", "已複製。";
    download: "Download", "下载", "下載";
    picture: "Picture", "图片", "圖片";
    save_picture: "Save as a picture", "保存为图片", "儲存為圖片";
    method: "Method", "方法", "方法";
    arrange: "Arrange", "摆放", "擺放";
    code: "Code", "代码", "程式碼";
    method_off(method): "Turn off {method}", "不再使用 {method}", "不再使用 {method}";
    why: "Why", "原理", "原理";
    review: "Review", "复盘", "復盤";
    check_program: "Check my program", "检查程序", "檢查程式";
    examples: "Examples", "示例", "範例";
    learn: "Learn", "学习", "學習";
    more: "More", "更多", "更多";
    present: "Present", "演示", "簡報";
    stop_presenting: "Stop presenting", "退出演示", "結束簡報";
    how_to_play: "How it works", "玩法", "玩法";
    board_keys:
        "Arrow keys move the cursor. Space or Enter lifts and drops. Escape cancels.",
        "方向键移动光标，空格键或回车键拿起和放下，Esc 键取消。",
        "方向鍵移動游標，空白鍵或 Enter 鍵拿起和放下，Esc 鍵取消。";
}

// Playback.
crate::i18n::sentences! {
    playback: "Playback", "播放控制", "播放控制";
    play: "Play", "播放", "播放";
    pause: "Pause", "暂停", "暫停";
    first_step: "First step", "回到开头", "回到開頭";
    step_back: "Step back", "上一步", "上一步";
    step_forward: "Step forward", "下一步", "下一步";
    last_step: "Last step", "跳到结尾", "跳到結尾";
    speed: "Speed", "速度", "速度";
    own_pace: "Auto", "自动", "自動";
    per_second(steps): "{steps}/s", "{steps} 步/秒", "{steps} 步/秒";
    scrubber: "Timeline", "时间轴", "時間軸";
    step: "Step", "步骤", "步驟";
    step_of(cursor, length): "Step {cursor} of {length}", "第 {cursor} 步，共 {length} 步", "第 {cursor} 步，共 {length} 步";
}

// A view that pans and zooms.
crate::i18n::sentences! {
    zoom_in: "Zoom in", "放大", "放大";
    zoom_out: "Zoom out", "缩小", "縮小";
    reset_view: "Reset the view", "重置视图", "重設檢視";
    viewport_keys:
        "Arrow keys move. Shift with an arrow key pans. Plus and minus zoom, and 0 resets the view.",
        "方向键移动，Shift 加方向键平移，加号和减号缩放，0 重置视图。",
        "方向鍵移動，Shift 加方向鍵平移，加號和減號縮放，0 重設檢視。";
}

// Exact values.
crate::i18n::sentences! {
    compute: "Compute it", "计算", "計算";
    digits(count): "{count} digits", "{count} 位", "{count} 位";
    overflows(types): "Does not fit in {types}", "{types} 放不下", "{types} 放不下";
    saved_instead: "Copying is not allowed here, so it was saved as a file.", "这里不允许复制，已改为保存成文件。", "這裡不允許複製，已改為儲存成檔案。";
    past_digit_limit(size, most):
        "It has about {size} digits. Values are computed up to {most} digits.",
        "它约有 {size} 位。最多只计算到 {most} 位。",
        "它約有 {size} 位。最多只計算到 {most} 位。";
    needs_worker(size, most):
        "It has about {size} digits. This page allows no background work, so values stop at {most} digits.",
        "它约有 {size} 位。本页面不允许后台计算，所以最多只计算到 {most} 位。",
        "它約有 {size} 位。本頁面不允許背景計算，所以最多只計算到 {most} 位。";
}

// Pasted text.
crate::i18n::sentences! {
    printed_output: "Your program’s output", "程序的输出", "程式的輸出";
    check_it: "Check it", "检查", "檢查";
    open_file: "Open a file", "打开文件", "開啟檔案";
    too_long_to_show: "The text is held whole, but is too long to show here.", "文本已完整读入，但太长，不在这里显示。", "文字已完整讀入，但太長，不在這裡顯示。";
    unreadable_file:
        "The file could not be read as text. Save it as UTF-8, or paste its contents.",
        "无法把这个文件读作文本。请另存为 UTF-8，或直接粘贴内容。",
        "無法把這個檔案讀作文字。請另存為 UTF-8，或直接貼上內容。";
}

// The Share dialog.
crate::i18n::sentences! {
    share: "Share", "分享", "分享";
    share_answer: "Share your answer", "分享你的答案", "分享你的答案";
    about_answer:
        "Send this to your teacher. It holds your work, and the score is worked out again from that.",
        "把它发给老师。里面是你的作答，得分会据此重新计算。",
        "把它傳給老師。裡面是你的作答，得分會據此重新計算。";
    answer_is_recorded:
        "Your score has gone to the course site, so there is nothing to send. You may keep a copy of your attempt.",
        "得分已经交给课程平台，不需要再发送。你可以留一份作答的副本。",
        "得分已經交給課程平台，不需要再傳送。你可以留一份作答的副本。";
    download_answer: "Download as a file", "下载为文件", "下載為檔案";
    mode: "Mode", "模式", "模式";
    mode_play: "Free play", "自由探索", "自由探索";
    mode_exercise: "Exercise", "练习", "練習";
    mode_program: "Write a program", "编写程序", "撰寫程式";
    activity: "Name of the exercise (optional)", "练习名称（可不填）", "練習名稱（可不填）";
    title: "Your words above the board (optional)", "显示在上方的说明（可不填）", "顯示在上方的說明（可不填）";
    open_panel: "Open panel", "打开的面板", "開啟的面板";
    no_panel: "No panel", "不打开", "不開啟";
    large_type: "Large type, for a projector", "大字号，适合投影", "大字級，適合投影";
    conceal: "Hide answers until reached", "先隐藏答案", "先隱藏答案";
    language: "Language", "语言", "語言";
    theme: "Theme", "主题", "主題";
    theme_auto: "Automatic", "自动", "自動";
    theme_light: "Light", "浅色", "淺色";
    theme_dark: "Dark", "深色", "深色";
    controls: "Controls", "控件", "控制項";
    controls_full: "All", "全部", "全部";
    controls_basic: "Playback", "仅播放", "僅播放";
    controls_none: "None", "无", "無";
    form: "Take it as", "获取方式", "取得方式";
    form_link: "Link", "链接", "連結";
    form_iframe: "Iframe", "内嵌框架", "內嵌框架";
    form_element: "Element", "元素", "元素";
    form_file: "File", "文件", "檔案";
    preview: "Preview", "预览", "預覽";
    text_to_copy: "Text to copy", "要复制的文本", "要複製的文字";
    selected_instead: "The text is selected. Copy it with your keyboard or menu.", "文本已选中，请用键盘或菜单复制。", "文字已選取，請用鍵盤或選單複製。";
    about_iframe: "Paste it into the HTML editor of a course page.", "把它粘贴到课程页面的 HTML 编辑器里。", "把它貼到課程頁面的 HTML 編輯器裡。";
    about_element:
        "For pages that may run scripts, such as documentation and slides.",
        "适用于可以运行脚本的页面，例如文档和幻灯片。",
        "適用於可以執行指令碼的頁面，例如文件和投影片。";
    about_file: "One HTML file that works from disk, with no network.", "单个 HTML 文件，无需联网即可打开。", "單一 HTML 檔案，不需連網即可開啟。";
    about_scorm:
        "A SCORM 1.2 package that reports the score, and resumes where the learner left off.",
        "SCORM 1.2 课件包，会上报得分，并从学生上次离开的地方继续。",
        "SCORM 1.2 課程包，會回報得分，並從學生上次離開的地方繼續。";
    about_unmarked_scorm:
        "A SCORM 1.2 package that is marked complete once opened. Only an exercise has a score.",
        "SCORM 1.2 课件包，打开即记为完成。只有练习才有得分。",
        "SCORM 1.2 課程包，開啟即記為完成。只有練習才有得分。";
    address_is_local:
        "This address is on your own computer, so students cannot reach it. Use File or SCORM, or put the site on a web server.",
        "这个地址在你自己的电脑上，学生无法访问。请改用“文件”或“SCORM”，或把网站放到服务器上。",
        "這個位址在你自己的電腦上，學生無法連上。請改用「檔案」或「SCORM」，或把網站放到伺服器上。";
    script_is_local:
        "The script is on your own computer. Put a copy of algoplay.js beside your page.",
        "脚本在你自己的电脑上。请把 algoplay.js 复制一份，放在你的页面旁边。",
        "指令碼在你自己的電腦上。請把 algoplay.js 複製一份，放在你的頁面旁邊。";
    answer_is_local:
        "This address is on your own computer. Send your teacher the file instead.",
        "这个地址在你自己的电脑上。请改为把文件发给老师。",
        "這個位址在你自己的電腦上。請改為把檔案傳給老師。";
    site_beside_script:
        "This works if the site’s two pages were published beside algoplay.js.",
        "只有网站的两个页面和 algoplay.js 发布在同一目录下时，它才有效。",
        "只有網站的兩個頁面和 algoplay.js 發布在同一目錄下時，它才有效。";
    fragment_only:
        "This page does not know the site’s address. Add this text to the end of that address.",
        "本页面不知道网站的地址。请把这段文本接在网站地址的后面。",
        "本頁面不知道網站的位址。請把這段文字接在網站位址的後面。";
    no_address:
        "This page does not know the site’s address. Use File or SCORM.",
        "本页面不知道网站的地址。请改用“文件”或“SCORM”。",
        "本頁面不知道網站的位址。請改用「檔案」或「SCORM」。";
}

// Of an exercise that is answered by a program.
crate::i18n::sentences! {
    file_lacks_python:
        "A single file cannot run Python. Take it as a link or as SCORM.",
        "单个文件无法运行 Python，请改用链接或 SCORM。",
        "單一檔案無法執行 Python，請改用連結或 SCORM。";
    about_program_answer:
        "Send this to your teacher. It holds your program, and no score. A file only shows the program: marking it takes a site with Python.",
        "把它发给老师。里面是你的程序，不含得分。文件只能显示程序，评分要在有 Python 的网站上进行。",
        "把它傳給老師。裡面是你的程式，不含得分。檔案只能顯示程式，評分要在有 Python 的網站上進行。";
    out_of_reach:
        "Python cannot be loaded here. It needs the folder python/ beside algoplay.js, on a web server whose policy allows it.",
        "这里无法加载 Python。它需要 algoplay.js 旁边的 python/ 文件夹，并且要放在安全策略允许的网站服务器上。",
        "這裡無法載入 Python。它需要 algoplay.js 旁邊的 python/ 資料夾，並且要放在安全政策允許的網站伺服器上。";
    running_first: "Running your program before it is handed in…", "提交之前先运行你的程序…", "繳交之前先執行你的程式…";
    start_from_draft: "Learners start from the code in my editor", "让学生从我编辑器里的代码开始", "讓學生從我編輯器裡的程式碼開始";
    calls: "Calls", "调用次数", "呼叫次數";
}
