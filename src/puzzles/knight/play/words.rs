//! What the knight's board says on the page.

// The board.
crate::i18n::sentences! {
    title: "Knight’s tour", "骑士巡游", "騎士巡遊";
    short_title: "Knight", "骑士", "騎士";
    board(width, height): "Knight’s board, {width} by {height}.", "骑士巡游的棋盘，{width} 乘 {height}。", "騎士巡遊的棋盤，{width} 乘 {height}。";
    unplaced: "The knight is not placed yet.", "还没有放上骑士。", "還沒有放上騎士。";
    stands_on(square, jumps): "The knight is on {square}. Its jumps: {jumps}.", "骑士在 {square}，可以跳到：{jumps}。", "騎士在 {square}，可以跳到：{jumps}。";
    square(square, state): "{square}: {state}.", "{square}：{state}。", "{square}：{state}。";
    is_knight: "the knight", "骑士", "騎士";
    is_blocked: "blocked", "障碍格", "障礙格";
    is_free: "free", "空格", "空格";
    is_visited(place): "visited, number {place}", "已走过，第 {place} 格", "已走過，第 {place} 格";
    is_a_jump(exits): "a legal jump, onward exits: {exits}", "可以跳到这里，后续出口 {exits} 个", "可以跳到這裡，後續出口 {exits} 個";
    is_target: "This is the target.", "这里是终点。", "這裡是終點。";
    task_open: "Visit every free square once.", "把每个空格恰好走一次。", "把每個空格恰好走一次。";
    task_closed:
        "Visit every free square once, and end a jump from the start.",
        "把每个空格恰好走一次，最后停在能一步跳回起点的格子上。",
        "把每個空格恰好走一次，最後停在能一步跳回起點的格子上。";
    task_route(target): "Reach {target} in as few jumps as you can.", "用尽量少的步数跳到 {target}。", "用盡量少的步數跳到 {target}。";
    rules:
        "A knight jumps two squares one way and one square sideways.",
        "骑士每次沿一个方向走两格，再向旁边走一格。",
        "騎士每次沿一個方向走兩格，再向旁邊走一格。";
    place_knight: "Tap a square to place the knight.", "点击一个格子，放上骑士。", "點選一個格子，放上騎士。";
    invitation: "Tap a dot to jump there.", "点击圆点，跳到那里。", "點選圓點，跳到那裡。";
    begin_tour:
        "Tap a square to start, then visit every square once by a knight’s L-shaped jumps.",
        "点击一个格子作为起点，再按“日”字跳，把每个格子恰好走一次。",
        "點選一個格子作為起點，再按「日」字跳，把每個格子恰好走一次。";
    watch_only(most):
        "Boards over {most} a side are for watching: press Solve, then zoom in.",
        "边长超过 {most} 的棋盘只能观看：请按“求解”，再放大查看。",
        "邊長超過 {most} 的棋盤只能觀看：請按「求解」，再放大查看。";
    jumped(from, to): "{from} to {to}.", "从 {from} 到 {to}。", "從 {from} 到 {to}。";
    still_possible: "A tour is still possible.", "仍然可以完成巡游。", "仍然可以完成巡遊。";
}

// Hints.
crate::i18n::sentences! {
    advice(square): "Jump to {square}.", "跳到 {square}。", "跳到 {square}。";
    finishes: "One jump is left.", "只剩最后一步了。", "只剩最後一步了。";
    work_back(jumps):
        "Work backwards: the last jump comes from a marked square. The target is {jumps} jumps away.",
        "倒着想：最后一步要从标出的格子跳过去。离终点还有 {jumps} 步。",
        "倒著想：最後一步要從標出的格子跳過去。離終點還有 {jumps} 步。";
    nearly_cut_off:
        "The marked square is about to be cut off. Pass it by, and it has one way left, so a tour could only end there.",
        "标出的格子快要被隔开了。这次不去，它就只剩一条路，巡游只能在那里结束。",
        "標出的格子快要被隔開了。這次不去，它就只剩一條路，巡遊只能在那裡結束。";
    tightest(exits):
        "Each number counts a square’s onward jumps. The fewest, {exits}, is nearest to being cut off.",
        "数字是每格的后续出口数。出口最少（{exits} 个）的格子最容易被隔开。",
        "數字是每格的後續出口數。出口最少（{exits} 個）的格子最容易被隔開。";
    only_jump: "There is only one jump from here.", "从这里只有一种跳法。", "從這裡只有一種跳法。";
    look_ahead:
        "Each number counts a square’s onward jumps. That does not decide it here, but a tour goes on from the marked one.",
        "数字是每格的后续出口数。光靠它还选不出来，不过从标出的格子可以完成巡游。",
        "數字是每格的後續出口數。光靠它還選不出來，不過從標出的格子可以完成巡遊。";
    try_in_turn: "Take the lowest number that has not been tried.", "选还没试过的最小编号。", "選還沒試過的最小編號。";
    must_retreat:
        "Nothing is left to try here, so tap the square that you came from.",
        "这里已经没有可试的了，请点来时的那一格。",
        "這裡已經沒有可試的了，請點來時的那一格。";
}

// Arranging.
crate::i18n::sentences! {
    tap_start: "Arranging: tap a square to start from it.", "正在摆放：点击一个格子作为起点。", "正在擺放：點選一個格子作為起點。";
    tap_block: "Arranging: tap squares to block or free them.", "正在摆放：点击格子来设置或取消障碍。", "正在擺放：點選格子來設定或取消障礙。";
    tap_target: "Arranging: tap a square to make it the target.", "正在摆放：点击一个格子作为终点。", "正在擺放：點選一個格子作為終點。";
    brush: "Tap a square to set the", "点击格子时", "點選格子時";
    start: "Start", "起点", "起點";
    block: "Block", "障碍", "障礙";
    target: "Target", "终点", "終點";
    side: "Side", "边长", "邊長";
    width: "Width", "宽", "寬";
    height: "Height", "高", "高";
    goal: "Goal", "目标", "目標";
    open_tour: "Open tour", "开放巡游", "開放巡遊";
    closed_tour: "Closed tour", "闭合巡游", "封閉巡遊";
    route: "Route", "最短路线", "最短路線";
    blocked_squares: "Blocked squares, such as c3, d4", "障碍格，例如 c3、d4", "障礙格，例如 c3、d4";
    start_is_there(square): "The knight starts on {square}. Move it first.", "骑士从 {square} 出发，请先把它移开。", "騎士從 {square} 出發，請先把它移開。";
    target_is_there(square): "The target is on {square}. Move it first.", "终点在 {square}，请先把它移开。", "終點在 {square}，請先把它移開。";
    start_moved(square): "The start fell off the board, and is now {square}.", "起点落到了棋盘外，已改为 {square}。", "起點落到了棋盤外，已改為 {square}。";
    target_moved(square): "The target fell off the board, and is now {square}.", "终点落到了棋盘外，已改为 {square}。", "終點落到了棋盤外，已改為 {square}。";
    blocks_dropped(count): "Blocked squares that fell off the board: {count}.", "有 {count} 个障碍格落到了棋盘外。", "有 {count} 個障礙格落到了棋盤外。";
    no_room: "That would leave no free square for the start or the target.", "这样起点或终点就没有空格可放了。", "這樣起點或終點就沒有空格可放了。";
    small_board: "5×5, to begin with", "入门的 5×5", "入門的 5×5";
    closed_board: "A closed tour", "闭合巡游", "封閉巡遊";
    warnsdorff_fails: "Warnsdorff gets stuck", "Warnsdorff 规则走不通", "Warnsdorff 規則走不通";
    no_tour: "4×4 has no tour", "无解的 4×4", "無解的 4×4";
    corner_to_corner: "Corner to corner", "从一角到对角", "從一角到對角";
    a_million: "A million squares", "一百万个格子", "一百萬個格子";
}

// Lessons.
crate::i18n::sentences! {
    complete: "Complete search", "完整搜索", "完整搜尋";
    show_exits: "Show the exits on the board", "在棋盘上显示出口数", "在棋盤上顯示出口數";
    complete_idea:
        "Every jump changes colour, and every square but the last needs a way in and a way out. So a tour is lost once a square is cut off, or two squares have only one way left. That is why the corners are best visited early.",
        "每跳一步格子的颜色都会改变，除了最后一格，每个格子都要有进有出。所以一旦有格子被隔开，或有两个格子都只剩一条路，巡游就无法完成。因此角上的格子最好早点走。",
        "每跳一步格子的顏色都會改變，除了最後一格，每個格子都要有進有出。所以一旦有格子被隔開，或有兩個格子都只剩一條路，巡遊就無法完成。因此角上的格子最好早點走。";
    backtrack: "Backtracking", "回溯", "回溯";
    backtrack_idea:
        "Try each jump in turn, and take it back once nothing is left to try beyond it. That finds a tour if there is one. But an early mistake is undone only after every path behind it has failed, so the work can grow exponentially.",
        "依次尝试每一种跳法，后面无路可试就退回来。只要存在巡游，就一定能找到。但早先走错的一步，要等它后面的所有路线都失败才会被收回，所以工作量可能按指数增长。",
        "依序嘗試每一種跳法，後面無路可試就退回來。只要存在巡遊，就一定能找到。但早先走錯的一步，要等它後面的所有路線都失敗才會被收回，所以工作量可能按指數成長。";
    warnsdorff_idea:
        "Visit the awkward squares while they can still be reached. The rule never backs up, so its time is linear in the squares. It usually finds a tour, but when it is stuck that proves nothing.",
        "趁难到达的格子还走得到，先去走它们。这条规则从不回头，所以用时与格子数成正比。它通常能找到巡游，但它走不通并不能证明无解。",
        "趁難到達的格子還走得到，先去走它們。這條規則從不回頭，所以用時與格子數成正比。它通常能找到巡遊，但它走不通並不能證明無解。";
    route_idea:
        "Breadth-first search from the target gives every square its distance: first those one jump away, then two, and so on. A jump lowers the distance by one at most, so no route is shorter. The time is linear in the squares.",
        "从终点开始广度优先搜索，给每个格子标上距离：先标一步能到的，再标两步能到的，依此类推。每跳一步距离最多减 1，所以没有更短的路线。用时与格子数成正比。",
        "從終點開始廣度優先搜尋，給每個格子標上距離：先標一步能到的，再標兩步能到的，依此類推。每跳一步距離最多減 1，所以沒有更短的路線。用時與格子數成正比。";
}

// Following a method.
crate::i18n::sentences! {
    next_untried(from, to):
        "From {from}, the next free square clockwise is {to}.",
        "从 {from} 出发，按顺时针的下一个空格是 {to}。",
        "從 {from} 出發，按順時針的下一個空格是 {to}。";
    only_tightest(square, exits): "{square} has the fewest onward jumps: {exits}.", "{square} 的后续出口最少：{exits} 个。", "{square} 的後續出口最少：{exits} 個。";
    first_of_tightest(square, exits):
        "Of those with the fewest onward jumps, {exits}, {square} is the first clockwise from ten o’clock.",
        "后续出口最少（{exits} 个）的格子里，从十点钟方向顺时针数，{square} 排在最前。",
        "後續出口最少（{exits} 個）的格子裡，從十點鐘方向順時針數，{square} 排在最前。";
    warnsdorff_rule:
        "Jump to the free square with the fewest onward jumps; each shows its number. Of equals, take the first clockwise from ten o’clock, which is two left and one up.",
        "跳到后续出口最少的空格，每格都标着出口数。若有并列，从十点钟方向（左二上一）起顺时针取第一个。",
        "跳到後續出口最少的空格，每格都標著出口數。若有並列，從十點鐘方向（左二上一）起順時針取第一個。";
    backtrack_rule:
        "Try the free squares clockwise from ten o’clock, which is two left and one up. When none is left to try, retreat by tapping the square that you came from, and go on with its next.",
        "从十点钟方向（左二上一）起，顺时针依次尝试空格。无格可试时，点来时的那一格退回去，再试它的下一个方向。",
        "從十點鐘方向（左二上一）起，順時針依次嘗試空格。無格可試時，點來時的那一格退回去，再試它的下一個方向。";
}

// The steps of a search.
crate::i18n::sentences! {
    advances(from, to): "The knight advances from {from} to {to}.", "骑士从 {from} 前进到 {to}。", "騎士從 {from} 前進到 {to}。";
    retreats(from, to): "No jump from {from} is left to try, so the knight retreats to {to}.", "从 {from} 出发已经没有可试的跳法，骑士退回 {to}。", "從 {from} 出發已經沒有可試的跳法，騎士退回 {to}。";
    exhausted: "Every path has been tried, so there is no tour from here.", "所有路线都试过了，从这里起不存在巡游。", "所有路線都試過了，從這裡起不存在巡遊。";
    given_up(steps):
        "The search is given up after {steps} jumps and retreats. That proves nothing: try Warnsdorff.",
        "跳跃和回退共 {steps} 次之后，搜索中止了。这不能证明无解，可以试试 Warnsdorff 规则。",
        "跳躍和回退共 {steps} 次之後，搜尋中止了。這不能證明無解，可以試試 Warnsdorff 規則。";
}
