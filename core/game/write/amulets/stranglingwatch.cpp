#include "core/game/write/amulets/stranglingwatch.h"

#include "core/amulet/catalogue.h"

#include <utility>

namespace yendor::read {

void StranglingWatch::readBreath(const Fact& fact)
{
    if (fact.value == u"choking") {
        start();
    } else if (fact.value == u"drowning") {
        m_board.reader.drowning = !m_isOn;
    } else {
        m_board.reader.drowning = false;
        m_relieved = true;
        end();
    }
}

/// If the amulet thought to be worn cannot be a strangler, it was swapped out of sight.
void StranglingWatch::blameWorn()
{
    m_board.reader.awaited.reset();
    if (m_board.wornAmulet() && m_editor.kindsLeft(*m_board.wornAmulet(), amulet::Sign::WornConstricts).isEmpty()) {
        m_editor.putOn(std::nullopt);
    }
    m_editor.show(m_board.wornAmulet(), amulet::Sign::WornConstricts);
}

void StranglingWatch::start()
{
    if (!std::exchange(m_isOn, true) || !m_board.reader.chokingSince) {
        m_board.reader.chokingSince = m_view.screen.turn().value_or(0);
    }
    m_board.reader.drowning = false;
    m_choked = true;
    blameWorn();
}

void StranglingWatch::end()
{
    if (std::exchange(m_isOn, false)) {
        blameWorn();
    }
}

/// 3.2.2 and 3.4.3 have no status word for it, and a later version may have no room for the word.
bool StranglingWatch::statusEndsIt() const
{
    const bool lacksWord = m_version == GameVersion::NetHack322 || m_version == GameVersion::NetHack343;
    const auto turn = m_view.screen.turn();
    if (m_choked || !m_board.reader.chokingSince || (m_version && !lacksWord && !m_view.screen.allNew)) {
        return !m_choked;
    }
    return turn && m_board.reader.chokingSince > 0
               ? *turn - *m_board.reader.chokingSince > amulet::strangulationCounter(GameVersion::NetHack343, 0)
               : !lacksWord && !m_view.screen.allNew;
}

void StranglingWatch::readStatus()
{
    const Frame& screen = m_view.screen;
    if (screen.status.hasAny({Condition::Strangling, Condition::Breathless})) {
        // The status line can lag behind the messages.
        const bool lags = m_relieved && !m_isOn && (screen.paused || screen.allNew);
        m_isOn = !lags && (m_isOn || !m_board.reader.drowning);
        // A recording may show the word for a moment, before another field is drawn over it.
        if (!screen.allNew || !screen.turn()) {
            m_board.reader.chokingSince.reset();
        }
    } else if (screen.status.complete) {
        m_isOn = m_isOn && !statusEndsIt();
        m_board.reader.drowning = m_board.reader.drowning && screen.paused;
    }
    if (m_isOn) {
        blameWorn();
    } else {
        m_board.reader.chokingSince.reset();
    }
}

} // namespace yendor::read
