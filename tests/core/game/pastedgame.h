#pragma once

#include "core/game/gameanalysis.h"
#include "core/game/gamereader.h"
#include "core/read/paste/splitter.h"
#include "core/storage/gamejson.h"

namespace yendor::test {

/// A game seen from its start, pasted a screen at a time, and saved and opened again after each.
class PastedGame
{
public:
    explicit PastedGame(GameVersion version = GameVersion::NetHack367, const QString& role = "Valkyrie",
                        QString rank = "Skirmisher")
        : m_isFiqHack(version == GameVersion::FiqHack), m_rank(std::move(rank))
    {
        m_game.chooseVersion(version);
        see(QString("Hello Ada, welcome to %1!  You are a lawful human %2.")
                .arg(m_isFiqHack ? "FIQHack" : "NetHack", role));
        m_turn = 1400;
        see({});
    }

    /// A whole screen, a turn after the last.
    PastedGame& see(const QString& top, const QString& statusWords = {}) { return paste(screenOf(top, statusWords)); }

    /// The same as a frame of a recording, which may show only a part of a turn.
    PastedGame& watch(const QString& top, const std::function<void(read::Frame&)>& change = {}, bool isNextTurn = true)
    {
        m_turn -= isNextTurn ? 0 : 1;
        read::PastedScreen frame = read::splitScreens(screenOf(top, {}).split(u'\n')).first();
        frame.allNew = true;
        if (change) {
            change(frame);
        }
        GameReader reader(m_game);
        reader.read(frame);
        return keep(reader);
    }

    [[nodiscard]] QString screenOf(const QString& top, const QString& statusWords)
    {
        const QString status =
            m_isFiqHack ? "Ada the Lawful %5   St:14 Dx:15 Co:18\nHP:[  40 / 40  ] Def:2 Xp:5(20) %1   In:8 Wi:11 "
                          "Ch:9\nPw:[  2 / 2  ] $%4 S:6267 T:%2 %3\n"
                        : "Ada the %5   St:17 Dx:13 Co:18 In:7 Wi:10 Ch:10 Lawful\n%1 $:%4 HP:40(40) Pw:2(2) AC:%6 "
                          "Xp:5 T:%2 %3\n";
        const QString level = m_level.isEmpty() ? QString(m_isFiqHack ? "Dungeons:1" : "Dlvl:1") : m_level;
        return top + "\n\n"
               + status.arg(level, QString::number(m_turn++), statusWords, QString::number(gold), m_rank)
                     .replace(" Xp:5 ", m_game.version == GameVersion::NetHack343 ? " Exp:5 " : " Xp:5 ")
                     .replace("%6", QString::number(armourClass));
    }

    PastedGame& seeEach(const QStringList& tops)
    {
        for (const QString& top : tops) {
            // A step such as "Dlvl:6" changes the level, and the rest of it is that screen's message.
            const bool isStep = top.startsWith(u"Dlvl:") || top.startsWith(u"Gehennom:");
            m_level = isStep && !top.contains(u'\n') ? top.section(u' ', 0, 0) : m_level;
            see(isStep && !top.contains(u'\n') ? top.section(u' ', 1) : top);
        }
        return *this;
    }

    PastedGame& paste(const QString& text)
    {
        GameReader reader(m_game);
        reader.readText(text);
        return keep(reader);
    }

    [[nodiscard]] const Game& game() const { return m_game; }
    [[nodiscard]] piety::PrayerVerdict prayer() const { return GameAnalysis(m_game).prayer(); }

    /// Of the last screen.
    [[nodiscard]] const Findings& findings() const { return m_findings; }

    int gold = 0;
    int armourClass = 6;

private:
    PastedGame& keep(const GameReader& reader)
    {
        m_game = readGame(JsonField::parse(gameText(reader.game())));
        m_findings = reader.findings();
        return *this;
    }

    Findings m_findings;
    Game m_game;
    bool m_isFiqHack;
    QString m_rank;
    int m_turn = 1;
    QString m_level;
};

} // namespace yendor::test
