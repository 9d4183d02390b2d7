#pragma once

#include "tests/core/piety/plainnethack.h"

namespace yendor::test {

/// A PlainNetHack played at random on the tty interface. It shares no code with core.
class PlainTty
{
public:
    PlainTty(QRandomGenerator& dice, int version)
        : game{.dice = &dice, .version = version, .alignment = 1, .altar = 1, .record = 10}
    {
        const char* number = version == 343 ? "3.4.3" : version == 367 ? "3.6.7" : "5.0.0";
        output = "\x1b[H\x1b[2J\x1b[9;9H@";
        show("Hello Robin, welcome to NetHack!  You are a neutral male human Ranger.");
        show(QString("Unix NetHack Version %1 - last build today.").arg(number));
        show("There is an altar to Venus (neutral) here.");
    }

    void act()
    {
        game.said.clear();
        const int turn = game.turn;
        if (const int roll = game.rn2(10); roll < 2) {
            game.passTurns(1 + game.rn2(500));
        } else if (roll < 4) {
            show("Are you sure you want to pray? [yn] (n) ");
            game.pray(0);
            ++prayers;
        } else {
            const bool isTiger = game.rn2(2) == 0;
            offered << (isTiger ? "tiger" : "jackal");
            show(QString("There is a %1 corpse here; sacrifice it? [ynq] (n) ").arg(offered.last()));
            game.offer({isTiger ? 9 : 2});
            game.passTurns(1);
        }
        QString line;
        for (const QString& message : std::as_const(game.said)) {
            constexpr qsizetype roomBeforePause = 69;
            if (!line.isEmpty() && line.size() + message.size() >= roomBeforePause) {
                show(std::exchange(line, {}) + "--More--", turn);
            }
            line += line.isEmpty() ? message : "  " + message;
        }
        show(line);
    }

    piety::PlainNetHack game;
    int prayers = 0;
    QStringList offered;
    /// Each screen at which the game has waited for a key, and the bytes that drew them all.
    QStringList screens;
    QByteArray output;

private:
    void show(const QString& topLine) { show(topLine, game.turn); }

    void show(const QString& topLine, int turn)
    {
        const QString title = "Robin the Tenderfoot  St:14 Dx:15 Co:18 In:11 Wi:12 Ch:8 Neutral";
        const QString figures = QString("Dlvl:1 $:0 HP:40(40) Pw:2(2) AC:6 Xp:1/0 T:%1").arg(turn);
        screens << topLine + QString(u'\n').repeated(8) + "        @" + QString(u'\n').repeated(14) + title + u'\n'
                       + figures;
        const bool wasPaused = output.endsWith("--More--");
        const QString status = "\x1b[23H" + title + "\x1b[24H" + figures + "\x1b[K\x1b[9;9H";
        const QString message = "\x1b[H" + topLine + "\x1b[K";
        // The game clears the row at each command, and draws its status once the turn is over.
        output += wasPaused ? "" : "\x1b[H\x1b[K";
        output += (topLine.endsWith(u"--More--") ? status + "\x1b[H\x1b[K" + topLine
                   : turn == 1                   ? status + message
                                                 : message + status)
                      .toUtf8();
    }
};

} // namespace yendor::test
