//! What each step and line of a partition does, and why.

use crate::i18n::Lang;

pub fn goes_left(is_there: bool, colour: &str, lang: Lang) -> String {
    if is_there { is_at(lang, colour, "lo") } else { swapped_with(lang, colour, "lo") }
}

pub fn goes_right(is_there: bool, colour: &str, lang: Lang) -> String {
    if is_there { is_at(lang, colour, "hi") } else { swapped_with(lang, colour, "hi") }
}

crate::i18n::sentences! {
    invariant: "The invariant: true after every round", "循环不变式：每一轮之后都成立", "迴圈不變式：每一輪之後都成立";
    called(first, middle, last): "The list holds 0 for {first}, 1 for {middle} and 2 for {last}.", "列表里 0 是{first}色，1 是{middle}色，2 是{last}色。", "串列裡 0 是{first}色，1 是{middle}色，2 是{last}色。";
    nothing_seen: "No flag has been seen, so i and hi span the whole rope.", "还没有看过任何一面旗，i 到 hi 就是整条绳子。", "還沒有看過任何一面旗，i 到 hi 就是整條繩子。";
    still_unseen(count): "Flags not yet seen, from i to hi: {count}.", "从 i 到 hi 还有 {count} 面旗没看过。", "從 i 到 hi 還有 {count} 面旗沒看過。";
    looks_at(place, rank, colour): "a[{place}] is {rank}, which is {colour}.", "a[{place}] 是 {rank}，也就是{colour}色。", "a[{place}] 是 {rank}，也就是{colour}色。";
    swapped_with(colour, pointer):
        "The flag at i was {colour}, so it is swapped with the one at {pointer}.",
        "i 处的旗是{colour}色，所以与 {pointer} 处的旗交换。",
        "i 處的旗是{colour}色，所以與 {pointer} 處的旗交換。";
    is_at(colour, pointer):
        "The flag at i is {colour}, and is at {pointer} already, so it needs no swap.",
        "i 处的旗是{colour}色，而且已经在 {pointer} 处，不必交换。",
        "i 處的旗是{colour}色，而且已經在 {pointer} 處，不必交換。";
    both_advance(colour): "One more {colour} flag is settled, so lo and i advance.", "又一面{colour}旗就位，lo 和 i 前进。", "又一面{colour}旗就位，lo 和 i 前進。";
    stays(colour): "The flag at i is {colour} and belongs in the middle, so only i advances.", "i 处的旗是{colour}色，本来就该在中间，所以只有 i 前进。", "i 處的旗是{colour}色，本來就該在中間，所以只有 i 前進。";
    skips(colour): "The flag at hi was {colour} already, so hi steps over it.", "hi 处的旗本来就是{colour}色，hi 直接越过它。", "hi 處的旗本來就是{colour}色，hi 直接越過它。";
    i_stays(colour):
        "One more {colour} flag is settled, so hi retreats. i stays: what came to it is unseen.",
        "又一面{colour}旗就位，hi 后退。i 不动，因为换来的旗还没看过。",
        "又一面{colour}旗就位，hi 後退。i 不動，因為換來的旗還沒看過。";
    all_seen: "i has passed hi, so no flag is unseen, and the rope is sorted.", "i 越过了 hi，所有的旗都看过了，绳子已排好。", "i 越過了 hi，所有的旗都看過了，繩子已排好。";
}

// Following a method.
crate::i18n::sentences! {
    where_does_it_belong(colour):
        "The flag at i is {colour}. Does that belong before lo, in the middle, or after hi?",
        "i 处的旗是{colour}色。它该在 lo 之前、中间，还是 hi 之后？",
        "i 處的旗是{colour}色。它該在 lo 之前、中間，還是 hi 之後？";
    goes_to(place, colour, pointer, partner):
        "With i at {place}, the flag was {colour}, so it is swapped with {pointer} at {partner}.",
        "i 在 {place} 时遇到{colour}旗，所以与 {partner} 处的 {pointer} 交换。",
        "i 在 {place} 時遇到{colour}旗，所以與 {partner} 處的 {pointer} 交換。";
    dijkstra_rule:
        "Look at the flag at i. The first colour is swapped with lo, and both advance. The middle colour stays, and i advances. The last colour is swapped with hi, even if that is the same colour; hi retreats, and i stays. Make only the swaps, and none of a place with itself: the pointers follow.",
        "看 i 处的旗。第一种颜色：与 lo 交换，两者都前进。中间的颜色：不动，i 前进。最后一种颜色：与 hi 交换（即使同色），hi 后退，i 不动。你只需做交换，自己和自己的交换不用做，指针会自动跟上。",
        "看 i 處的旗。第一種顏色：與 lo 交換，兩者都前進。中間的顏色：不動，i 前進。最後一種顏色：與 hi 交換（即使同色），hi 後退，i 不動。你只需做交換，自己和自己的交換不用做，指標會自動跟上。";
    one_pass_rule:
        "Look at the flag at i. The first colour is swapped with lo, and both advance. The middle colour stays, and i advances. For the last colour, hi first retreats over flags of that colour; then the two are swapped, hi retreats, and i stays. Make only the swaps, and none of a place with itself: the pointers follow.",
        "看 i 处的旗。第一种颜色：与 lo 交换，两者都前进。中间的颜色：不动，i 前进。最后一种颜色：hi 先越过同色的旗，再交换，然后 hi 后退，i 不动。你只需做交换，自己和自己的交换不用做，指针会自动跟上。",
        "看 i 處的旗。第一種顏色：與 lo 交換，兩者都前進。中間的顏色：不動，i 前進。最後一種顏色：hi 先越過同色的旗，再交換，然後 hi 後退，i 不動。你只需做交換，自己和自己的交換不用做，指標會自動跟上。";
}
