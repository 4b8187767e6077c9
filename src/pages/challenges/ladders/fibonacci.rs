//! From the base cases to a program of one's own.

use super::Rung;

pub const RUNGS: &[Rung] = &[
    rung! {
        {
            task: "n=2",
            others: &[],
            code: "n=2&panel=code",
            known_after: None,
        }
        name: "Base cases", "基本情形", "基本情況";
        ask:
            "Say what each call returns: F(0) gives 0, F(1) gives 1, and any other adds the two below it.",
            "写出每次调用的返回值：F(0) 是 0，F(1) 是 1，其余的把它下面的两个相加。",
            "寫出每次呼叫的傳回值：F(0) 是 0，F(1) 是 1，其餘的把它下面的兩個相加。";
        found:
            "F(0) and F(1) answered at once, and F(2) was built from them. Calls that make no further calls are base cases, and without them a recursion never ends.",
            "F(0) 和 F(1) 直接给出答案，F(2) 由它们算出。不再调用别人的调用叫作“基本情形”，没有它们，递归就永远停不下来。",
            "F(0) 和 F(1) 直接給出答案，F(2) 由它們算出。不再呼叫別人的呼叫叫作「基本情況」，沒有它們，遞迴就永遠停不下來。";
    },
    rung! {
        {
            task: "n=3",
            others: &[],
            code: "n=3&panel=code",
            known_after: None,
        }
        name: "Children first", "先等下层返回", "先等下層傳回";
        ask:
            "Say what each marked call returns, and watch the order in which they finish.",
            "写出每个标出的调用的返回值，留意它们结束的顺序。",
            "寫出每個標出的呼叫的傳回值，留意它們結束的順序。";
        found:
            "A call finished only after both of its own calls had. Visiting the left branch, then the right, and then the parent is a post-order traversal.",
            "一次调用要等它发出的两次调用都返回才能结束。先左、再右、最后是自己，这个顺序叫作“后序遍历”。",
            "一次呼叫要等它發出的兩次呼叫都傳回才能結束。先左、再右、最後是自己，這個順序叫作「後序走訪」。";
    },
    rung! {
        {
            task: "n=4",
            others: &[],
            code: "n=4&panel=code",
            known_after: None,
        }
        name: "The same work twice", "重复的计算", "重複的計算";
        ask:
            "Say what each call returns, and look out for work that you have done before.",
            "写出每次调用的返回值，留意哪些计算你已经做过。",
            "寫出每次呼叫的傳回值，留意哪些計算你已經做過。";
        found:
            "Plain recursion forgets, so you worked out F(2) twice. Different branches that need the same answer are overlapping subproblems.",
            "普通递归记不住答案，所以你把 F(2) 算了两遍。不同的分支需要同一个答案，叫作“重叠子问题”。",
            "一般遞迴記不住答案，所以你把 F(2) 算了兩遍。不同的分支需要同一個答案，叫作「重疊子問題」。";
    },
    rung! {
        {
            task: "n=5&mode=count",
            others: &[],
            code: "n=5&panel=code",
            known_after: None,
        }
        name: "Count the calls", "数调用次数", "數呼叫次數";
        ask:
            "Count the calls in each tree, the top one included.",
            "数一数每棵树里的调用，最上面的那次也算。",
            "數一數每棵樹裡的呼叫，最上面的那次也算。";
        found:
            "The calls for n are one, plus those for n − 1, plus those for n − 2. A count that is defined by smaller counts is a recurrence relation.",
            "n 的调用次数是 1 加上 n − 1 和 n − 2 的调用次数。用更小的数来定义一个数，叫作“递推关系”。",
            "n 的呼叫次數是 1 加上 n − 1 和 n − 2 的呼叫次數。用更小的數來定義一個數，叫作「遞迴關係」。";
    },
    rung! {
        {
            task: "n=5&method=memo",
            others: &[],
            code: "n=5&method=memo&panel=code",
            known_after: None,
        }
        name: "Write it down", "记下来", "記下來";
        ask:
            "Say what each call returns, and look in the table for any that has been worked out before.",
            "写出每次调用的返回值；已经算过的，直接查表。",
            "寫出每次呼叫的傳回值；已經算過的，直接查表。";
        found:
            "The second call for a number was only a look at the table, and its whole branch fell away. Keeping answers so as never to work one out twice is memoisation.",
            "同一个数的第二次调用只需查一下表，整个分支都省掉了。把答案记下来，不再算第二遍，叫作“记忆化”。",
            "同一個數的第二次呼叫只需查一下表，整個分支都省掉了。把答案記下來，不再算第二遍，叫作「記憶化」。";
    },
    rung! {
        {
            task: "n=7&method=memo&mode=count",
            others: &[],
            code: "n=7&method=memo&panel=code",
            known_after: None,
        }
        name: "Two more each time", "每次只多两次", "每次只多兩次";
        ask:
            "Count the calls with a table: a square box only looks its answer up, so the faded calls below it are never made.",
            "有表时，数一数调用次数：直角的方框只是查表，它下面褪色的调用并没有发生。",
            "有表時，數一數呼叫次數：直角的方框只是查表，它下面褪色的呼叫並沒有發生。";
        found:
            "With a table, each larger n costs just two more calls. Work that grows in step with n is linear time, O(n).",
            "有了表，n 每加一只多两次调用。工作量与 n 同步增长，叫作“线性时间” O(n)。",
            "有了表，n 每加一只多兩次呼叫。工作量與 n 同步成長，叫作「線性時間」 O(n)。";
    },
    rung! {
        {
            task: "n=10&mode=count",
            others: &[],
            code: "n=10&panel=code",
            known_after: None,
        }
        name: "The explosion", "指数爆炸", "指數爆炸";
        ask:
            "Count the calls with no table: once the tree is too large, add up your last two answers, and one more.",
            "没有表时，数一数调用次数：树太大时，把前两个答案相加再加一。",
            "沒有表時，數一數呼叫次數：樹太大時，把前兩個答案相加再加一。";
        found:
            "Each larger n took about 1.6 times as many calls. Work that multiplies at every step is exponential time: F(90) would take centuries.",
            "n 每加一，调用次数约变为 1.6 倍。工作量每一步都成倍增长，叫作“指数时间”：F(90) 要算几百年。",
            "n 每加一，呼叫次數約變為 1.6 倍。工作量每一步都成倍成長，叫作「指數時間」：F(90) 要算幾百年。";
    },
    rung! {
        {
            task: "mode=program",
            others: &[],
            code: "n=10&method=iterative&panel=code",
            known_after: None,
        }
        name: "Write it yourself", "自己写一个", "自己寫一個";
        ask:
            "Write a Python function that returns F(n), and is quick enough to reach F(200).",
            "写一个返回 F(n) 的 Python 函数，要快到能算出 F(200)。",
            "寫一個傳回 F(n) 的 Python 函式，要快到能算出 F(200)。";
        found:
            "Plain recursion never reaches F(200), so a program must not work the same numbers out again and again. Building large answers from kept smaller ones is dynamic programming.",
            "普通递归永远算不到 F(200)，所以程序不能把同样的数反复地算。用记下的小答案拼出大答案，叫作“动态规划”。",
            "一般遞迴永遠算不到 F(200)，所以程式不能把同樣的數反覆地算。用記下的小答案拼出大答案，叫作「動態規劃」。";
    },
];
