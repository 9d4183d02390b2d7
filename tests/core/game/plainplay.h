#pragma once

#include "tests/core/game/plainterminal.h"
#include "tests/core/piety/plaingame.h"

#include <QMap>

namespace yendor::test {

/// A PlainGame played at random on a PlainTerminal.
class PlainPlay
{
public:
    enum class Deed { Prayer, Offering, Wish, Mirror, Murder };

    /// One that is not `fromStart` is a restored game, with any past.
    PlainPlay(QRandomGenerator& dice, bool fromStart)
        : game{.dice = &dice, .alignment = dice.bounded(3), .altar = piety::PlainGame::noAltar}
    {
        const QString side = sideOf(game.alignment);
        if (fromStart) {
            game.turn = game.level = 1;
            game.record = 10;
            game.timeout = 300;
            say(QString("Hello Robin, welcome to FIQHack!  You are a %1 male human Ranger.").arg(side));
        } else {
            game.turn = 2000 + dice.bounded(20000);
            game.piety = pick({0, -2500, 4000, 9000, 14500}) + dice.bounded(1000);
            game.record = pick({-3, 0, 10, 20, 20});
            game.luck = pick({-2, 0, 0, 3, 10});
            game.timeout = pick({0, 0, 120, 900});
            game.gifts = dice.bounded(2);
            say("Hello Robin, the human Ranger, welcome back to FIQHack!");
        }
        show();
    }

    /// Gives whether the action was more than turns and kills, which are all that may go unseen.
    bool act()
    {
        m_afterKey = true;
        const int roll = game.dice->bounded(40);
        const bool onAltar = game.altar != piety::PlainGame::noAltar;
        if (roll < 5) {
            search();
        } else if (roll < 10) {
            kill();
        } else if (roll < 15) {
            pray();
        } else if (roll < 17) {
            wish();
        } else if (roll < 18) {
            breakMirror();
        } else if (roll < 19) {
            murder();
        } else if (roll < 21) {
            growOrStarve();
        } else if (roll < 24 || !onAltar) {
            walk();
        } else {
            offer();
        }
        show();
        return roll >= 10;
    }

    piety::PlainGame game;
    PlainTerminal terminal;
    QMap<Deed, int> done;
    /// As PlainGame::canPray() takes it.
    int trouble = 0;

private:
    static QString sideOf(int alignment)
    {
        return std::array{"lawful", "neutral", "chaotic", "unaligned"}.at(static_cast<std::size_t>(alignment));
    }

    [[nodiscard]] int pick(std::initializer_list<int> values) const
    {
        return std::data(values)[game.dice->bounded(static_cast<int>(values.size()))];
    }

    void say(const QString& text, int turn)
    {
        terminal.log << PlainTerminal::Said{turn, text, std::exchange(m_afterKey, false)};
    }
    void say(const QString& text) { say(text, game.turn); }
    void answer(const QString& prompt)
    {
        m_afterKey = true;
        say(u'<' + prompt + u'>');
        m_afterKey = true;
    }

    [[nodiscard]] QString altarLine() const
    {
        return QString("There is an altar to %1 (%2) here.").arg(piety::PlainGame::god(game.altar), sideOf(game.altar));
    }

    void show()
    {
        const QString side = sideOf(game.alignment);
        terminal.alignment = side.left(1).toUpper() + side.sliced(1);
        terminal.turn = game.turn;
        terminal.level = game.level;
        terminal.hp = trouble == 2 ? 4 : 40;
        terminal.word = trouble == 1 ? "Hungry" : "";
        terminal.pack = {"Weapons ')'", "a - an uncursed +1 dagger {10}", "Comestibles '%'",
                         "c - 90 lembas wafers {450}"};
        terminal.underfoot = game.altar == piety::PlainGame::noAltar ? QStringList() : QStringList{altarLine()};
    }

    void search()
    {
        const int turns = pick({2, 20, 20, 150, 400, 1300});
        game.passTurns(turns);
        say(QString("[%1 turns]").arg(turns));
    }

    void kill()
    {
        say(QString("You kill the %1!").arg(pick({0, 1}) == 0 ? "newt" : "jackal"));
        if (game.alignment != 1) { // both kinds are neutral and always hostile. Source: makemon.c, set_malign()
            game.align(5);
        }
        game.passTurns(1);
    }

    void pray()
    {
        ++done[Deed::Prayer];
        answer("Are you sure you want to pray? [yn]: y");
        const int start = game.turn;
        const int gifts = game.gifts;
        const bool helps = game.canPray(trouble);
        game.said.clear();
        game.pray(trouble);
        for (const QString& text : std::as_const(game.said)) {
            say(text, text.startsWith(u"You begin") || text.contains(u"shimmering") ? start : game.turn);
        }
        if (game.gifts > gifts) {
            say("A sword appears at your feet!");
        }
        trouble = helps ? 0 : trouble;
        say("[3 turns]");
    }

    void wish()
    {
        ++done[Deed::Wish];
        say("You may wish for an object.");
        if (pick({0, 0, 1}) == 1) {
            answer("For what do you wish?: a pony of my own");
            say("Nothing fitting that description exists in the game.");
        }
        answer("For what do you wish?: dagger");
        say("b - a dagger.");
        game.timeout += 50 + game.dice->bounded(100);
        game.passTurns(1);
    }

    void breakMirror()
    {
        ++done[Deed::Mirror];
        if (pick({0, 0, 1}) == 0) {
            answer("What do you want to throw? [$ab or ?*]: m");
            answer("In what direction?: up");
            game.addLuck(-2);
        } else {
            say("The wood nymph throws a looking glass!");
        }
        say("A looking glass shatters into a thousand pieces!");
        game.passTurns(1);
    }

    void murder()
    {
        answer("In what direction?: east");
        loseAlignment(1);
        say("The watchman gets angry!");
        say("You kill the watchman!");
        if (game.alignment != 2) {
            ++done[Deed::Murder];
            say("You murderer!");
            game.addLuck(-2);
        }
        loseAlignment(15); // it was born peaceful, though it did not die so. Source: mon.c, xkilled()
        game.passTurns(1);
    }

    void loseAlignment(int amount)
    {
        if (game.record > -9) {
            say("Your conscience bothers you...");
        }
        game.align(-amount);
    }

    void growOrStarve()
    {
        if (game.level < 3) {
            say(QString("Welcome to experience level %1.").arg(++game.level));
        } else {
            trouble = game.dice->bounded(3);
            say(std::array{"You finish your meal.", "You are beginning to feel hungry.", "The jackal bites!"}.at(
                static_cast<std::size_t>(trouble)));
        }
        game.passTurns(1);
    }

    void walk()
    {
        const bool stepsOff = game.altar != piety::PlainGame::noAltar && pick({0, 1}) == 0;
        game.passTurns(pick({1, 5, 60}));
        terminal.altarInView = stepsOff && pick({0, 1}) == 0;
        game.altar = stepsOff ? piety::PlainGame::noAltar : pick({0, 0, 1}) == 0 ? game.alignment : pick({0, 1, 2, 3});
        if (!stepsOff) {
            say(altarLine(), game.turn - 1);
        }
    }

    void offer()
    {
        ++done[Deed::Offering];
        piety::PlainGame::Item item{800};
        QChar letter = u'c';
        if (const int roll = game.dice->bounded(20); roll < 6) {
            const int gold = pick({1, 7, 900, 900, 5000, 5000, 24000});
            say(QString("$ - %1 gold piece%2.").arg(gold).arg(gold == 1 ? "" : "s"));
            terminal.gold += gold;
            item.value = terminal.gold == 1 ? -1 : terminal.gold / 2;
            letter = u'$';
        } else if (roll < 12) {
            item = roll < 10    ? piety::PlainGame::Item{300}
                   : roll == 10 ? piety::PlainGame::Item{1800, 1}
                                : piety::PlainGame::Item{.human = true};
            say(QString("You see here a %1 corpse {300}.")
                    .arg(item.human         ? "human"
                         : item.unicorn < 0 ? "jackal"
                                            : "gray unicorn"));
            letter = u',';
        }
        answer(QString("What do you want to sacrifice? [, $c or ?*]: %1").arg(letter));
        game.said.clear();
        game.offer(item);
        for (const QString& text : std::as_const(game.said)) {
            say(text);
        }
        terminal.gold = letter == u'$' && game.said.first().contains(u"consumed") ? 0 : terminal.gold;
        game.passTurns(1);
    }

    bool m_afterKey = true;
};

} // namespace yendor::test
