#pragma once

#include <QRandomGenerator>
#include <QStringList>

#include <algorithm>
#include <array>

namespace yendor::piety {

/// A human Ranger's dealings with the gods, played with plain numbers and real dice. It shares no code with core, so
/// that tests can hold core against it. Alignments and altars are 0 for lawful, 1 for neutral and 2 for chaotic.
struct PlainGame {
    static constexpr int unaligned = 3;
    static constexpr int noAltar = 4;

    struct Item {
        int value = 0;
        int unicorn = -1;
        bool human = false;
        bool pet = false;
    };

    QRandomGenerator* dice = nullptr;
    int alignment = 0;
    int altar = 0;
    int turn = 8000;
    int level = 10;
    int piety = 0;
    int record = 20;
    int luck = 0;
    int timeout = 0;
    int gifts = 0;
    bool luckstone = false; // blessed
    bool crowned = false;
    QStringList said{};

    [[nodiscard]] int cap() const { return std::max(20, 10 + turn / 200); }
    [[nodiscard]] int totalLuck() const { return luck + (luckstone ? 3 : 0); }

    [[nodiscard]] static QString god(int which)
    {
        return std::array{"Mercury", "Venus", "Mars", "Moloch"}.at(static_cast<std::size_t>(which));
    }

    [[nodiscard]] int rnz(int scale) const
    {
        int factor = 1;
        while (factor < 10 && dice->bounded(4) == 0) {
            ++factor;
        }
        const int thousandths = (1000 + dice->bounded(1000)) * factor;
        return dice->bounded(2) == 0 ? scale * thousandths / 1000 : scale * 1000 / thousandths;
    }

    void passTurns(int turns)
    {
        for (int each = 0; each < turns; ++each) {
            timeout = std::max(0, timeout - 1);
            if (++turn % (piety < 0 ? 300 : 600) == 0) {
                luck += luck < 0 ? 1 : luck > 0 && !luckstone ? -1 : 0;
            }
        }
    }

    void lose(int amount) { piety = piety > 0 ? std::max(piety - 5 * amount, -amount) : piety - amount; }
    void addLuck(int amount) { luck = std::clamp(luck + amount, -10, 10); }
    void align(int amount) { record = amount > 0 ? std::min(record + amount, cap()) : std::min(record, 0) + amount; }

    void wrath(int which)
    {
        said << QString("You feel that %1 is displeased.").arg(god(which));
        timeout = rnz(300);
    }

    void upset(int which)
    {
        addLuck(-3);
        if (which == alignment) {
            lose(1000);
        } else {
            piety += 100;
        }
        wrath(which);
    }

    void disgrace()
    {
        align(-5);
        lose(3000);
        wrath(alignment);
        addLuck(-5);
    }

    void sayBand()
    {
        static const QStringList friendly{
            "is noncommittal",          "is slightly pleased with you",  "is pleased with you",
            "is very pleased with you", "is extremely pleased with you", "favours you",
            "favours you deeply",       "favours you very deeply",       "favours you extremely deeply",
            "is exalted with you"};
        const QString phrase = piety < -6000   ? "is extremely angry at you"
                               : piety < -3000 ? "is very angry at you"
                               : piety < -1000 ? "is angry at you"
                               : piety < 0     ? "is slightly angry at you"
                               : piety < 10000 ? friendly[piety / 1000]
                               : piety < 15000 ? "is very exalted with you"
                                               : "is extremely exalted with you";
        said << god(alignment) + ' ' + phrase + '.';
    }

    void consume()
    {
        said << (alignment == 0 ? "Your sacrifice is consumed in a flash of light!"
                                : "Your sacrifice is consumed in a burst of flame!");
    }

    void offerHuman()
    {
        if (alignment != 2) {
            said << "You'll regret this infamous offense!";
        }
        if (altar == 1) {
            said << "The blood covers the altar!";
            addLuck(alignment == 1 ? 2 : -2);
        } else {
            said << "The altar is stained with human blood.";
            altar = 2;
        }
        if (alignment == 2) {
            align(5);
        } else {
            disgrace();
        }
    }

    void offerAbroad(int value)
    {
        if (record < 0 && altar == unaligned) {
            said << "Moloch rejects your sacrifice!";
            disgrace();
        } else if (record < 0) {
            consume();
            said << "You have a sudden sense of a new direction!";
            alignment = altar;
            piety = 0;
            record = -1;
            addLuck(-3);
            timeout += 300;
        } else if (consume(); dice->bounded(1200) < value) {
            said << QString("You feel the power of %1 increase.").arg(god(alignment));
            altar = alignment;
            addLuck(1);
        } else {
            said << QString("Unluckily, you feel the power of %1 decrease.").arg(god(alignment));
        }
    }

    void gain(int value)
    {
        piety += value;
        if (piety >= 10000 << gifts && level >= 3 && luck >= 0) {
            said << QString("The voice of %1 booms: \"Use my gift wisely!\"").arg(god(alignment));
            timeout = rnz(300 + 50 * gifts++);
            piety = 2000;
        } else if (luck < 10) {
            said << "You glimpse a four-leaf clover at your feet.";
            luck = std::max(0, luck + 1);
        }
        sayBand();
    }

    void offerAtHome(int value)
    {
        consume();
        if (piety < 0) {
            piety += value;
            luck = piety >= 0 ? std::max(0, luck) : luck;
            said << god(alignment) + (piety < 0 ? " seems slightly mollified." : " seems mollified.");
            sayBand();
        } else if (record < 0) {
            align(std::min(std::max(1, value / 100), -record));
            said << (record < 0 ? "You feel partially absolved." : "You feel absolved.");
        } else if (timeout > 0) {
            timeout = std::max(0, timeout - std::max(1, value / 5));
            luck = luck >= 0 ? luck : timeout > 0 ? luck + 1 : 0;
            said << (timeout > 0 ? "You have a hopeful feeling." : "You have a feeling of reconciliation.");
        } else {
            gain(value);
        }
    }

    void offer(Item item)
    {
        const auto mine = static_cast<std::size_t>(alignment);
        if (item.human) {
            offerHuman();
            return;
        }
        if (item.pet) {
            said << "So this is how you repay loyalty?";
            align(-3);
            item.value = -500;
        } else if (item.value < 0) {
            said << QString("The voice of %1 booms: \"Such a puny sacrifice?\"").arg(god(altar));
        } else if (item.unicorn == altar) {
            said << QString("Such an action is an insult to %1!")
                        .arg(std::array{"law", "balance", "chaos"}.at(static_cast<std::size_t>(altar)));
            item.value = -3000;
        } else if (item.unicorn >= 0 && altar == alignment) {
            said
                << (record < cap()
                        ? QString("You feel appropriately %1.").arg(std::array{"lawful", "neutral", "chaotic"}.at(mine))
                        : "You feel you are thoroughly on the right path.");
            align(5);
        } else if (item.unicorn == alignment) {
            record = -1;
            item.value = 1;
        }

        if (item.value < 0) {
            upset(altar);
        } else if (altar == alignment) {
            offerAtHome(item.value);
        } else {
            offerAbroad(item.value);
        }
    }

    /// `trouble` is 0 for none, 1 for minor and 2 for major.
    [[nodiscard]] bool canPray(int trouble) const
    {
        return timeout <= 100 * trouble && totalLuck() >= 0 && piety >= 0 && record >= 0
               && (altar == alignment || altar == noAltar);
    }

    void favour()
    {
        if (!crowned && piety >= 15000 && record >= 20) {
            said << QString("The voice of %1 booms: \"%2\"")
                        .arg(god(alignment),
                             std::array{"I crown thee...  The Hand of Elbereth!", "Thou shalt be my Envoy of Balance!",
                                        "Thou art chosen to steal souls for My Glory!"}
                                 .at(static_cast<std::size_t>(alignment)));
            crowned = true;
            piety = 5000;
            gifts += alignment == 0 ? 0 : 1;
        } else if (dice->bounded((totalLuck() + 6) / 2) == 2) {
            said << "You are surrounded by a golden glow.";
            luck = std::max(0, luck);
        }
    }

    void answer(int trouble)
    {
        record += trouble == 0 && record < 2 ? 1 : 0;
        const int grade = altar == noAltar || record < 4 ? 1 : 1 + dice->bounded(totalLuck() + 3);
        if ((trouble == 0 && record >= 14) || grade >= 5) {
            favour();
        }
        timeout = rnz(350) + (crowned ? rnz(1000) : 0);
    }

    void pray(int trouble)
    {
        const int heardBy = altar == noAltar ? alignment : altar;
        const int standing = heardBy == alignment                                         ? record
                             : heardBy != unaligned && std::abs(heardBy - alignment) == 2 ? -record
                                                                                          : record / 2;
        const bool tooSoon = timeout > 100 * trouble;
        const bool unworthy = totalLuck() < 0 || piety < 0 || standing < 0;
        said << QString("You begin praying to %1.").arg(god(heardBy));
        if (canPray(trouble)) {
            said << "You are surrounded by a shimmering light.";
        }
        passTurns(3);
        if (tooSoon) {
            upset(alignment);
        } else if (unworthy) {
            wrath(alignment);
        } else {
            said << QString("You feel that %1 is %2.")
                        .arg(god(heardBy), record >= 14  ? "well-pleased"
                                           : record >= 4 ? "pleased"
                                                         : "satisfied");
            if (heardBy == alignment) {
                answer(trouble);
            } else {
                align(-1);
            }
        }
    }

    void enlighten()
    {
        sayBand();
        said << (canPray(0) ? "You can safely pray." : "You can not safely pray.");
        if (const int size = std::abs(totalLuck()); size > 0) {
            said << QString("You are %1%2lucky.")
                        .arg(size >= 10  ? "extremely "
                             : size >= 5 ? "very "
                                         : "",
                             totalLuck() < 0 ? "un" : "");
        }
    }
};

} // namespace yendor::piety
