#pragma once

#include "core/game/game.h"
#include "core/game/write/amulets/boardeditor.h"
#include "core/game/write/view.h"

namespace yendor::read {

/// Follows through one frame whether an amulet is strangling the hero, and blames the one that is worn.
/// Source: timeout.c, choke_dialogue().
class StranglingWatch
{
public:
    StranglingWatch(Game& game, amulet::BoardEditor& editor, const View& view)
        : m_board(game.amulets),
          m_editor(editor),
          m_view(view),
          m_version(game.version.known()),
          m_isOn(game.status.strangling.value_or(false))
    {
    }

    [[nodiscard]] bool isOn() const { return m_isOn; }
    /// This frame's messages have told of its end.
    [[nodiscard]] bool wasRelieved() const { return m_relieved; }

    void start();
    void end();
    /// It ended out of sight, and the amulet that is worn now is not to blame.
    void forget() { m_isOn = false; }
    /// For a fact of the kind FactKind::Breath.
    void readBreath(const Fact& fact);
    /// After the messages.
    void readStatus();

private:
    void blameWorn();
    [[nodiscard]] bool statusEndsIt() const;

    amulet::Board& m_board;
    amulet::BoardEditor& m_editor;
    const View& m_view;
    std::optional<GameVersion> m_version;
    bool m_isOn;
    bool m_choked = false;
    bool m_relieved = false;
};

} // namespace yendor::read
