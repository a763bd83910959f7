READ = {
    "psywar": """
        40 defence, 60 #2 <- 防御40，打Bob 60 ¦ 40点防御，60点攻击Bob ¦ 防守四十，六十打Bob ¦ 防御４０，６０打＃２
        40 defence, 60 #2 <- 防御40，剩下的打Bob ¦ 用60点打Bob，其余全部防御 ¦ 40给防御，对Bob攻击60
        12 defence, 18 #2, 70 #3 <- 防御12，打 Bob 18，70打#3
        30 #3, give 10 #2 <- 送给Bob 10点，攻击ユイ30点 ¦ 10点送给Bob，30点打ユイ ¦ 给Bob送10，30打ユイ
        40 defence, give 10 #2 <- 防御40送给Bob 10
        50 defence <- 防御50，存50 ¦ 我要防御五十
        100 defence <- 全力防御 ¦ 全防 ¦ 防御一百
        150 defence <- 防御一百五十 ¦ 防御一百五
        205 defence <- 防御两百零五
        1200 defence <- 防御一千二 ¦ 防御一千二百
        1050 defence <- 防御一千零五十
        100 defence, 5 #2 <- 防御一百，五点打Bob
        100 #2 <- 全部打Bob ¦ 全力攻击Bob
        truce <- 休战 ¦ 我选择休战。 ¦ 停战吧
    """,
    "othello": """
        g5 <- 下在g5 ¦ 我下g5 ¦ ｇ５ ¦ 把3放在g5 ¦ 把3颗星放在g5 ¦ g5全翻
        g5 except ne w <- g5 不翻西和东北 ¦ 放在g5，左边和右上不翻 ¦ g5，除了西、东北
        g5 except n e <- g5 不翻东和北
    """,
    "life": """
        place d4 <- 落子 d4 ¦ 在d4落子 ¦ 下在d4 ¦ 我下d4
        destroy d4 <- 消灭d4 ¦ 把d4吃掉 ¦ 提掉Bob的d4
        move d4 e5 <- d4 移到 e5 ¦ 把d4移动到e5 ¦ 从d4走到e5 ¦ d4往右上移一格 ¦ 移动 d4 e5
        t c3 n <- T c3 朝北 ¦ T字 c3 朝北 ¦ 在c3摆T字，朝上
        pass <- 跳过 ¦ 过 ¦ 停一手
    """,
    "elementism": """
        weakness fire <- 弱点 火 ¦ 我的弱点是火 ¦ 选火 ¦ 选择火作为弱点
        give #2 <- 送给 Bob ¦ 给Bob一张 ¦ 送一张给Bob
        spell +fire +fire -air <- 法术 +火 +火 -风 ¦ 摆出两张火，收回风 ¦ 收回一张风，再放2张火
        spell +fire +fire +water <- 出两张火和一张水 ¦ 把两张火和水摆出
        disrupt #2 air <- 破坏 Bob 的风 ¦ 用土破坏Bob的风 ¦ 用土破坏Bob ¦ 把Bob的风拆掉
        discard <- 弃牌 ¦ 弃一张
        discard all <- 全部弃掉 ¦ 弃掉全部
        draw <- 抽牌 ¦ 摸一张牌
        fill <- 补满 ¦ 补到五张
        cast <- 施法 ¦ 我要施法了！
    """,
    "poker": """
        bet Kh <- 下注红桃K ¦ 红心K ¦ 押K♥ ¦ 我下红桃老K
        summon Kh 7d hearts <- 召唤 红桃K 方块7 红桃 ¦ 召唤：力量K♥，防御7♦，花色红桃 ¦ 用红桃K和方块7召唤红桃
        fireball #2 <- 火球 Bob ¦ 火球打对手 ¦ 对Bob发射火球
        fireball #1 <- 火球打自己 ¦ 火球打我
        fireball 3 <- 火球打生物3 ¦ 打3号
        destroy clubs <- 消灭梅花
        attack 1 3 <- 用1和3攻击 ¦ 用1号和3号攻击Bob ¦ 攻击 1 3
        attack none <- 不攻击
        block 1 with 3, 2 with 4 <- 用3阻挡1，用4阻挡2 ¦ 3号挡1号，4号挡2号 ¦ 用生物3挡住生物1，用生物4挡住生物2
        block none <- 不阻挡 ¦ 不挡
        mulligan <- 重抽
        keep <- 保留 ¦ 不换
    """,
    "exalted": """
        bid 4 <- 叫4分 ¦ 叫分4 ¦ 我叫四分
        bid 4 with eye <- 叫分4 用天眼 ¦ 叫4分，使用苍天之眼
        bid 4 with foundation 2 <- 叫4分，坚实根基2 ¦ 用根基2叫4分
        spend 2 with hand <- 投入2 用神之一手 ¦ 用神之一手，投入两颗奖励骰
        spend 2 with twin 1 <- 投入2 用双眼1
        spend 0 <- 投入0 ¦ 不投入
        attack <- 进攻 ¦ 攻击Bob
        defend <- 我防守
        heaven 1 <- 购买1 ¦ 买一个成功
        heaven 0 <- 不购买
        end with path <- 终局，使用追随神道 ¦ 用神道收官
    """,
    "never": """
        have <- 我有 ¦ 做过 ¦ 是的，我做过
        havent <- 我没有 ¦ 没做过 ¦ 还没有 ¦ 我也没有 ¦ 从来没有
        abstain <- 弃权 ¦ 不想说
        skip <- 跳过
        time <- 截止
        say: 我从来没骑过自行车 <- 我从来没骑过自行车
        say: 我没有去过海边 <- 我没有去过海边
        say: 我从不喝咖啡 <- 我从不喝咖啡
    """,
}

REFUSED = {
    "psywar": """
        Refused <- 不休战 ¦ 休战吗 ¦ 休战？ ¦ 别打Bob 60 ¦ 给Bob 60 ¦ Bob打我30
    """,
    "othello": "Refused <- 不要下g5 ¦ 下g5吗",
    "life": "Refused <- 不在d4落子 ¦ 别吃d4 ¦ 不过 ¦ 跳过吗",
    "elementism": "Refused <- 不施法 ¦ 要抽牌吗 ¦ 别送给Bob",
    "poker": "Refused <- 不下注红桃K ¦ 要不要重抽 ¦ 别用1攻击 ¦ 阻挡1和3",
    "exalted": "Refused <- 不进攻 ¦ 防守吗 ¦ 不用神之一手",
    "never": "Refused <- 有没有 ¦ 不是没有 ¦ 可能有 ¦ 你有吗",
}
