#pragma once

#include <QRandomGenerator>
#include <QStringList>

#include <algorithm>
#include <array>

namespace yendor::piety {

/// NetHack's prayer and sacrifice for a human Ranger, with exact numbers and real dice. It shares nothing with core.
struct PlainNetHack {
    static constexpr int chaotic = 2;
    static constexpr int unaligned = 3;
    static constexpr int noAltar = 4;

    struct Item {
        /// The difficulty plus 1, or 0 if it is too old.
        int base = 0;
        int unicorn = -1;
        bool human = false;
        bool pet = false;
    };

    QRandomGenerator* dice = nullptr;
    /// 343, 367 or 500
    int version = 367;
    int alignment = 0;
    int altar = 0;
    int turn = 1;
    int level = 1;
    int anger = 0;
    int record = 0;
    int luck = 0;
    int timeout = 300;
    int gifts = 0;
    int artifacts = 0;
    bool luckstone = false;
    bool converted = false;
    bool crowned = false;
    QStringList said{};

    [[nodiscard]] int cap() const { return 10 + turn / 200; }
    [[nodiscard]] int allLuck() const { return luck + (luckstone ? 3 : 0); }
    [[nodiscard]] bool onForeignAltar() const { return altar != noAltar && altar != alignment; }
    [[nodiscard]] static QString godOf(int side) { return QStringList{"Mercury", "Venus", "Mars", "Moloch"}.at(side); }

    [[nodiscard]] bool canPray(int trouble) const
    {
        return timeout <= 100 * trouble && anger == 0 && allLuck() >= 0 && record >= 0 && !onForeignAltar();
    }

    [[nodiscard]] int rn2(int sides) const { return dice->bounded(sides); }

    [[nodiscard]] int rnz(int scale) const
    {
        int exponent = 1;
        while (exponent < std::max(5, level / 3) && rn2(4) == 0) {
            ++exponent;
        }
        const int stretch = (1000 + rn2(1000)) * exponent;
        return rn2(2) == 0 ? scale * stretch / 1000 : scale * 1000 / stretch;
    }

    void addLuck(int amount) { luck = std::clamp(luck + amount, -10, 10); }
    void align(int amount) { record = amount < 0 ? record + amount : std::min(cap(), record + amount); }

    void passTurns(int turns)
    {
        for (int each = 0; each < turns; ++each) {
            timeout = std::max(0, timeout - 1);
            if (++turn % (anger > 0 ? 300 : 600) == 0) {
                luck += luck < 0 ? 1 : luck > 0 && !luckstone ? -1 : 0;
            }
        }
    }

    void wrath(int side)
    {
        const int relief = allLuck() > 0 || (side == alignment && record >= 4) ? allLuck() / 3 : allLuck();
        const int draw = rn2(std::clamp((side == alignment ? 3 * anger : record / 2) - relief, 1, 15));
        const QString voice = "The voice of " + godOf(side) + " thunders: ";
        said << (draw < 2                 ? "You feel that " + godOf(side) + " is displeased."
                 : draw < 4               ? voice + "\"Thou art arrogant, mortal.\""
                 : draw == 7 || draw == 8 ? voice + "\"Thou durst call upon me?\""
                                          : voice + "\"Thou hast angered me.\"");
        level -= (draw == 2 || draw == 3) && level > 1 ? 1 : 0;
        timeout = std::max(version == 500 ? timeout : 0, rnz(300));
    }

    void upset(int side)
    {
        anger = std::max(0, anger + (side == alignment ? 1 : -1));
        wrath(side);
    }

    void consume()
    {
        said << QString("Your sacrifice is consumed in a %1!")
                    .arg(alignment == 0                     ? "flash of light"
                         : alignment == 1 && version == 500 ? "plume of smoke"
                                                            : "burst of flame");
    }

    void offerHuman()
    {
        if (alignment != chaotic) {
            said << "You'll regret this infamous offense!";
        }
        if (altar < chaotic) {
            said << "The altar is stained with human blood.";
            altar = chaotic;
        } else if (altar == chaotic && alignment != chaotic) {
            said << "The blood floods the altar, which vanishes in a black cloud!";
            altar = noAltar;
        } else {
            said << "The blood covers the altar!";
            addLuck(altar == chaotic ? 2 : -2);
        }
        align(alignment == chaotic ? 5 : -5);
        if (alignment != chaotic) {
            anger += 3;
            wrath(alignment);
            addLuck(-5);
        }
    }

    void offerAbroad()
    {
        if (record < 0 && (altar == unaligned || converted)) {
            said << godOf(altar) + " rejects your sacrifice!";
            anger += 3;
            align(-5);
            addLuck(-5);
            wrath(alignment);
        } else if (record < 0) {
            said << "You have a strong feeling that " + godOf(alignment) + " is angry...";
            consume();
            said << godOf(altar) + " accepts your allegiance." << "You have a sudden sense of a new direction.";
            record = version == 343 ? record + (1 - alignment) * (cap() / 2) : 0;
            alignment = altar;
            converted = true;
            addLuck(-3);
            timeout += 300;
        } else {
            consume();
            said << "You sense a conflict between " + godOf(alignment) + " and " + godOf(altar) + '.';
            const bool won = rn2(8 + level) > 5;
            said << QString(won ? "You feel the power of %1 increase."
                                : "Unluckily, you feel the power of %1 decrease.")
                        .arg(godOf(alignment));
            altar = won ? alignment : altar;
            addLuck(won ? 1 : -1);
        }
    }

    void offerWithNothingOwed(int value)
    {
        if (level >= 3 && luck >= 0 && value >= 7 && gifts < 2
            && rn2((version == 500 ? 6 : 10) + 2 * gifts * artifacts) == 0) {
            said << "The voice of " + godOf(alignment) + " booms: \"Use my gift wisely!\"";
            timeout = rnz(300 + 50 * artifacts++);
            ++gifts;
            return;
        }
        const int before = luck;
        addLuck(version == 500 ? std::min(value * 10 / 48, std::max(0, value - luck)) : value * 10 / 48);
        luck = std::max(0, luck);
        if (luck != before) {
            said << "You glimpse a four-leaf clover at your feet.";
        }
    }

    void offerAtHome(int value)
    {
        const auto mend = [&](int left) { luck = luck >= 0 ? luck : left > 0 ? luck + 1 : 0; };
        consume();
        if (const int calms = value * (alignment == chaotic ? 2 : 3) / 24; anger > 0 && calms == 0) {
            said << "You have a feeling of inadequacy.";
        } else if (anger > 0) {
            anger = std::max(0, anger - calms);
            mend(anger);
            said << godOf(alignment) + (anger > 0 ? " seems slightly mollified." : " seems mollified.");
        } else if (record < 0) {
            record += std::min({value, 24, -record});
            said << "You feel partially absolved.";
        } else if (timeout > 0) {
            timeout = std::max(0, timeout - value * (alignment == chaotic ? 500 : 300) / 24);
            mend(timeout);
            said << (timeout > 0 ? "You have a hopeful feeling." : "You have a feeling of reconciliation.");
        } else {
            offerWithNothingOwed(value);
        }
    }

    void offer(Item item)
    {
        int value = item.base;
        if (item.human) {
            offerHuman();
            return;
        }
        if (item.pet) {
            said << "So this is how you repay loyalty?";
            align(-3);
            upset(altar);
            return;
        }
        if (item.unicorn >= 0 && (value > 0 || version != 500)) {
            if (item.unicorn == altar) {
                said << "Such an action is an insult to " + QStringList{"law!", "balance!", "chaos!"}.at(altar);
                upset(altar);
                return;
            }
            value += 3;
            if (altar == alignment) {
                said << (record < cap()
                             ? "You feel appropriately " + QStringList{"lawful.", "neutral.", "chaotic."}.at(alignment)
                             : "You feel you are thoroughly on the right path.");
                align(5);
            } else if (item.unicorn == alignment) {
                record = -1;
            }
        }
        if (value == 0) {
            said << "Nothing happens.";
        } else if (altar == alignment) {
            offerAtHome(value);
        } else {
            offerAbroad();
        }
    }

    void answer(int trouble)
    {
        if (record < 2 && trouble < 2) {
            align(1);
        }
        const bool favour = (trouble == 0 && record >= 14)
                            || (record >= 4 && altar != noAltar && 1 + rn2(std::max(1, allLuck() + 3)) >= 5);
        const int draw = favour ? rn2((allLuck() + 6) / 2) : 0;
        if (draw == 2) {
            said << "You are surrounded by a golden glow.";
            luck = std::max(0, luck);
        } else if (draw >= 7 && record >= 20 && !crowned) {
            said << QStringList{"\"I crown thee...  The Hand of Elbereth!\"", "\"Thou shalt be my Envoy of Balance!\"",
                                "\"Thou art chosen to steal souls for My Glory!\""}
                        .at(alignment);
            crowned = true;
            gifts += alignment == 0 ? 0 : 1;
            artifacts += alignment == 0 ? 0 : 1;
        }
        timeout = rnz(350) + (crowned ? rnz(1000) : 0);
    }

    void pray(int trouble)
    {
        const int side = altar == noAltar ? alignment : altar;
        const int felt = side == alignment ? record : side + alignment == 2 ? -record : record / 2;
        const bool tooSoon = timeout > 100 * trouble;
        const bool naughty = allLuck() < 0 || anger > 0 || felt < 0;
        said << "You begin praying to " + godOf(side) + '.';
        if (canPray(trouble)) {
            said << "You are surrounded by a shimmering light.";
        }
        passTurns(3);
        if (version == 500 && side == unaligned) {
            said << "You hear diabolical laughter all around you...";
            align(-2);
        } else if (tooSoon) {
            timeout += rnz(250);
            addLuck(-3);
            upset(alignment);
        } else if (naughty) {
            wrath(alignment);
        } else {
            said << "You feel that " + godOf(side)
                        + (record >= 14  ? " is well-pleased."
                           : record >= 4 ? " is pleased."
                                         : " is satisfied.");
            if (side == alignment) {
                answer(trouble);
            } else {
                align(-1);
            }
        }
    }

    void enlighten()
    {
        if (anger > 0) {
            said << godOf(alignment)
                        + (anger > 6   ? " is extremely"
                           : anger > 3 ? " is very"
                                       : " is")
                        + " angry with you.";
        } else {
            said << (canPray(0) ? "You can safely pray." : "You can not safely pray.");
        }
        if (const int size = std::abs(allLuck()); size > 0) {
            said << QString("You are %1%2lucky.")
                        .arg(size >= 10  ? "extremely "
                             : size >= 5 ? "very "
                                         : "",
                             allLuck() < 0 ? "un" : "");
        }
    }
};

} // namespace yendor::piety
