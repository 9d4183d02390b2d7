#include "core/game/othergames.h"

namespace yendor {
namespace {

/// A game that is being played learns only from its recording, or from one that goes on where that one stopped.
Continuity whilePlaying(Continuity usual, const Game& game, const read::View& view)
{
    const int last = lastTurnRead(game);
    if (isOtherHero(game, view) || view.screen.turn().value_or(last) > last + turnSlack) {
        return Continuity::NewGame;
    }
    return view.screen.allNew || game.piety.messagesHidden ? usual : Continuity::OldScreen;
}

/// Whether a recording shows the first moments of a game. The status is drawn before the welcome, and may have no turn.
bool showsStart(const read::View& view)
{
    const read::Frame& screen = view.screen;
    return screen.allNew
           && (view.greeting ? !view.greeting->back : screen.turn().value_or(1) == 1 && screen.status.level == 1);
}

Game newGameAfter(const Game& game, const read::View& view)
{
    Game next = emptyGameAfter(game);
    // A board and a staff that were typed for NetHack stay with it. Only the ledger is another game's.
    if (!view.greeting && !game.example && game.reader.isBlank() && !view.proof.fitting.has(GameVersion::FiqHack)
        && game.version != GameVersion::FiqHack) {
        next.amulets = game.amulets;
        next.staff = game.staff;
    }
    return next;
}

} // namespace

OtherGames::OtherGames(QList<GameSummary> listed, Loader load, QString currentId)
    : m_listed(std::move(listed)), m_load(std::move(load)), m_currentId(std::move(currentId))
{
    const auto current = std::ranges::find(std::as_const(m_listed), m_currentId, &GameSummary::id);
    m_currentIsPlaying = current != m_listed.cend() && current->playing;
}

Continuity OtherGames::chooseFor(Game& current, const read::View& view, const Comparison& compare)
{
    const GameVersions fitting = view.proof.fitting;
    const auto continuityWith = [&](const Game& game, bool playing) {
        return playing ? whilePlaying(compare(game), game, view) : compare(game);
    };
    const Continuity own = continuityWith(current, m_currentIsPlaying && !view.screen.allNew);
    const int last = lastTurnRead(current);
    const bool isNamed = !view.identity.name.isEmpty();
    const bool isAnyBetter =
        own == Continuity::NewGame || (isNamed ? current.reader.name.isEmpty() : holdsNoWork(current));
    const bool skipsTurns = view.screen.turn() > last + (view.greeting ? 0 : turnSlack);
    if ((isNamed || (view.screen.allNew && view.screen.turn())) && (isAnyBetter || skipsTurns) && !showsStart(view)) {
        // The version may have been shown before the hero was.
        const GameVersions possible = holdsNoWork(current) ? fitting & current.version.fitting() : fitting;
        for (const Candidate& candidate : gamesOfHero(view, possible, isAnyBetter ? 0 : last + 1)) {
            auto game = load(candidate);
            const Continuity found = game ? continuityWith(*game, candidate.summary.playing) : Continuity::NewGame;
            if (game && found != Continuity::NewGame) {
                change(current, std::move(*game), candidate);
                return found;
            }
        }
        std::ignore = compare(current);
    }
    if (own == Continuity::NewGame) {
        change(current, newGameAfter(current, view), {});
    }
    return own;
}

bool OtherGames::chooseFor(Game& current, const Bookmark& bookmark)
{
    const auto isAt = [&](const GameSummary& game) { return game.bookmark.digest == bookmark.digest; };
    const auto wasAt = [&](const GameSummary& game) {
        return std::ranges::count(game.earlierBookmarks, bookmark.digest, &Bookmark::digest) > 0;
    };
    const auto takeFirst = [&](const auto& has) {
        if (has(summaryOf(current))) {
            return true;
        }
        const QList<Candidate> found = candidates(has);
        auto game = found.isEmpty() ? std::nullopt : load(found.first());
        if (game) {
            change(current, std::move(*game), found.first());
        }
        return game.has_value();
    };
    return takeFirst(isAt) || takeFirst(wasAt);
}

void OtherGames::forEachSetAside(const std::function<void(Game&)>& change)
{
    for (SetAsideGame& each : m_setAside) {
        change(each.game);
    }
}

QList<Bookmark> OtherGames::bookmarks() const
{
    QList<Bookmark> all;
    for (const Candidate& each : candidates([](const GameSummary&) { return true; })) {
        all << each.summary.bookmark << each.summary.earlierBookmarks;
    }
    return all;
}

QList<OtherGames::Candidate> OtherGames::candidates(const std::function<bool(const GameSummary&)>& wanted) const
{
    QList<Candidate> found;
    QSet<QString> taken{m_currentId};
    for (qsizetype place = m_setAside.size() - 1; place >= 0; --place) {
        GameSummary summary = summaryOf(m_setAside[place].game, m_setAside[place].id);
        taken << summary.id;
        if (wanted(summary)) {
            found.append({std::move(summary), place});
        }
    }
    for (const GameSummary& summary : m_listed) {
        if (wanted(summary) && !taken.contains(summary.id)) {
            found.append({summary});
        }
    }
    return found;
}

/// Those that the screen may go on from, the nearest in turns first; then, for a paste, those that it may be behind.
QList<OtherGames::Candidate> OtherGames::gamesOfHero(const read::View& view, GameVersions fitting, int leastTurn) const
{
    constexpr qsizetype mostTried = 4;
    const read::Identity& hero = view.identity;
    const std::optional<int> turn = view.screen.turn();
    const auto isPast = [&](const GameSummary& game) { return turn && game.turn > turn; };
    QList<Candidate> found = candidates([&](const GameSummary& game) {
        const bool isOver = game.ending && game.ending->isFinal() && (view.screen.allNew || game.turn < turn);
        // FIQHack's shortest status has no name, and then only the turn can tell.
        const bool isHers =
            hero.name.isEmpty() ? game.turn && turn <= *game.turn + turnSlack : isSameName(game.name, hero.name);
        return isHers && (!game.role || !hero.role || game.role == hero.role) && !(game.fitting & fitting).isEmpty()
               && !isOver && game.turn.value_or(0) >= leastTurn
               && (!isPast(game) || (!view.screen.allNew && leastTurn <= 0));
    });
    std::ranges::stable_sort(found, {}, [&](const Candidate& each) {
        return std::pair(isPast(each.summary), turn ? std::abs(*turn - each.summary.turn.value_or(0)) : 0);
    });
    return found.mid(0, mostTried);
}

std::optional<Game> OtherGames::load(const Candidate& candidate) const
{
    return candidate.place ? m_setAside[*candidate.place].game : m_load(candidate.summary.id);
}

void OtherGames::change(Game& current, Game next, const Candidate& candidate)
{
    if (candidate.place) {
        m_setAside.remove(*candidate.place);
    }
    SetAsideGame left{std::exchange(m_currentId, candidate.summary.id), std::exchange(current, std::move(next))};
    if (!holdsNoWork(left.game)) {
        m_setAside << std::move(left);
    }
    m_currentIsPlaying = candidate.summary.playing;
    ++m_changes;
}

} // namespace yendor
