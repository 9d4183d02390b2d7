#pragma once

#include "core/game/gamereader.h"

namespace yendor::test {

inline Game gameOf(GameVersion version)
{
    Game game;
    game.chooseVersion(version);
    return game;
}

/// Gives the reader frames as a recording does, a turn apart, in a game followed from its start.
class FollowedGame
{
public:
    /// `hero` is the version, then the words of the welcome: "3.6.7 lawful human Valkyrie".
    explicit FollowedGame(const QString& hero, bool fromStart = true)
        : m_version(fromKey<GameVersion>(hero.section(u' ', 0, 0)).value()),
          m_reader(gameOf(m_version)),
          m_alignment(fromKey<Alignment>(hero.section(u' ', 1, 1)).value()),
          m_rank(hero.endsWith(u"Monk")     ? "Candidate"
                 : hero.endsWith(u"Ranger") ? "Tenderfoot"
                 : hero.endsWith(u"Wizard") ? "Evoker"
                                            : "Stripling"),
          m_place(isNetHack(m_version) ? "Dlvl:1" : "Dungeons:1")
    {
        if (fromStart) {
            show(QStringLiteral("Hello Ada, welcome to %1!  You are a %2.  You hear a door open.")
                     .arg(isNetHack(m_version) ? "NetHack" : "FIQHack", hero.section(u' ', 1)));
        }
        m_turn = 1300;
        show({});
    }

    /// Steps are parted by " | ". Besides messages, a step is "ESC", "@" and a level, "+" and a condition, "T:" and a
    /// turn, or "[" and the lines of a window parted by "/". Messages that end in "--More--" end no turn.
    void play(const QString& steps)
    {
        for (const QString& step : steps.split(" | ")) {
            if (step.startsWith(u'@')) {
                m_place = step.sliced(1);
            } else if (step.startsWith(u'+')) {
                m_conditions.set(fromKey<read::Condition>(step.sliced(1)).value());
            } else if (step.startsWith(u"T:")) {
                m_turn = step.sliced(2).toInt();
            } else if (!step.endsWith(u"--More--") && !step.startsWith(u'[')) {
                ++m_turn;
            }
            show(QStringView(u"@+").contains(step.front()) || step.startsWith(u"T:") ? QString() : step);
        }
    }

    [[nodiscard]] const Game& game() const { return m_reader.game(); }

private:
    void show(const QString& step)
    {
        read::Frame frame{.skipped = step == u"ESC", .paused = step.endsWith(u"--More--"), .allNew = true};
        frame.status = {.style = read::StatusLine::Style::Classic,
                        .complete = true,
                        .isFiqHack = !isNetHack(m_version),
                        .name = "Ada",
                        .rank = m_rank,
                        .alignment = m_alignment,
                        .place = m_place,
                        .depth = m_place.right(1).toInt(),
                        .levelLabel = m_version == GameVersion::NetHack343 ? read::StatusLine::LevelLabel::Exp
                                                                           : read::StatusLine::LevelLabel::Xp,
                        .level = 5,
                        .turn = m_turn,
                        .hp = 40,
                        .maxHp = 40,
                        .conditions = m_conditions};
        if (step.startsWith(u'[')) {
            for (const QString& line : step.sliced(1).split(u'/')) {
                frame.pieces << read::ScreenLine{line, frame.pieces.size()};
            }
        } else if (!frame.skipped) {
            read::addSentences(frame.sentences, {read::withoutPause(step).toString()});
        }
        m_reader.read(frame);
    }

    GameVersion m_version;
    GameReader m_reader;
    Alignment m_alignment;
    QString m_rank;
    QString m_place;
    read::Conditions m_conditions;
    int m_turn = 1;
};

} // namespace yendor::test
