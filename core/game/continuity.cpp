#include "core/game/continuity.h"

#include "core/read/facts/factkind.h"

namespace yendor {
namespace {

std::optional<piety::Role> pantheonNamedIn(const read::View& view)
{
    for (const read::Fact& fact : view.said) {
        const auto god = fact.kind == read::FactKind::AltarHere ? fact.god() : fact.message.god;
        if (god && god != piety::moloch) {
            return god->pantheon;
        }
    }
    return view.identity.role == piety::Role::Priest ? std::nullopt : view.identity.role;
}

bool hasOtherName(const Game& game, const read::View& view)
{
    const QString& held = game.reader.name;
    const QString& found = view.identity.name;
    if (held.isEmpty() || found.isEmpty()) {
        return false;
    }
    // A welcome gives the whole name, so only one from elsewhere can be the start of the other.
    return !isSameName(held, found) || (held.size() < found.size() && !game.reader.opening.isEmpty())
           || (found.size() < held.size() && findFact(view.said, read::FactKind::Welcome));
}

bool hasOtherCharacter(const Game& game, const read::View& view)
{
    const read::Identity& found = view.identity;
    const piety::Hero& hero = game.piety.hero;
    const auto namesGod = [](const piety::Row& row) {
        return std::ranges::any_of(
            row.seen, [](const piety::Message& message) { return message.god && message.god != piety::moloch; });
    };
    // What was only typed, or left at its default, gives way to the text.
    if (game.reader.isBlank() && std::ranges::none_of(game.piety.rows, namesGod)) {
        return false;
    }
    const bool read = !game.reader.isBlank();
    const auto differs = [&](piety::Unknown question, const auto& told, const auto& held) {
        return told && !hero.unknown.has(question) && told != held;
    };
    return (read && found.role && game.status.role && found.role != game.status.role)
           || (read && differs(piety::Unknown::Race, found.race, hero.race))
           || (read && !game.reader.opening.isEmpty()
               && differs(piety::Unknown::Alignment, found.firstAlignment, hero.alignment))
           || differs(piety::Unknown::Pantheon, pantheonNamedIn(view), hero.pantheon());
}

bool isOtherVariant(const Game& game, GameVersions fitting)
{
    const piety::Hero& hero = game.piety.hero;
    const bool hasRows = !game.piety.rows.isEmpty();
    const bool wasFiqHack = game.version.fitting() == GameVersions{GameVersion::FiqHack}
                            || (game.coversPrayer() && hasRows && !hero.playsNetHack() && !game.mayBeOtherGame());
    if ((hero.playsNetHack() && hasRows && fitting == GameVersions{GameVersion::FiqHack})
        || (((hero.playsNetHack() && hasRows) || !game.reader.name.isEmpty())
            && (game.version.fitting() & fitting).isEmpty())) {
        return true;
    }
    return fitting.has(GameVersion::FiqHack)
               ? fitting == GameVersions{GameVersion::FiqHack} && !game.version.fitting().has(GameVersion::FiqHack)
               : wasFiqHack;
}

/// Whether a history has a message on a turn on which the ledger has it too.
bool sharesRow(const piety::Ledger& ledger, const read::View& view)
{
    QMultiHash<qint64, piety::MessageKind> held;
    for (const piety::Row& row : ledger.rows) {
        if (row.turn && !row.seen.isEmpty()) {
            held.insert(*row.turn, row.seen.first().kind);
        }
    }
    return std::ranges::any_of(view.said, [&](const read::Fact& fact) {
        return fact.kind == read::FactKind::Message && held.contains(fact.turns.least, fact.message.kind);
    });
}

/// Whether a paste with no turn ends in messages that were read from a recording, in that order. A window is drawn over
/// the map and the status, so a line of it may start with a piece of those.
bool repeatsRecording(const Game& game, const read::View& view)
{
    constexpr qsizetype compared = 6;
    if (view.screen.allNew || game.bookmark.bytes == 0 || view.screen.turn()) {
        return false;
    }
    const auto messagesOf = [](QList<read::Sentence> sentences) {
        sentences.removeIf([](const read::Sentence& each) { return each.cut || each.isPrompt(); });
        return sentences;
    };
    const QList<read::Sentence> pasted = messagesOf(view.sentences);
    const QList<read::Sentence> heard = messagesOf(game.reader.heard);
    const auto isSame = [](const read::Sentence& old, const read::Sentence& shown) { return shown.endsWith(old); };
    return pasted.size() >= compared && !std::ranges::search(heard, pasted.last(compared), isSame).empty();
}

Continuity afterWelcome(const Game& game, const read::View& view)
{
    const read::ReaderState& memory = game.reader;
    const read::Frame& screen = view.screen;
    const int last = lastTurnRead(game);
    const bool agrees = !memory.opening.isEmpty() && startAlike(memory.opening, view.sentences);
    if (screen.status.turn && *screen.status.turn + (memory.turn ? 0 : turnSlack) < last) {
        return Continuity::NewGame;
    }
    if (view.overlap.joins && (agrees || memory.opening.isEmpty())) {
        return Continuity::Same;
    }
    if (memory.heard.isEmpty()) {
        const bool hasPast =
            !game.piety.rows.isEmpty() || !game.amulets.amulets.isEmpty() || !game.staff.actions.isEmpty();
        const int turn = screen.turn().value_or(1);
        const bool goesBack =
            turn + (memory.turn ? 0 : turnSlack) < std::max(last, game.piety.now) || (hasPast && turn == 1);
        return !goesBack                                           ? Continuity::Same
               : screen.isStamped() && sharesRow(game.piety, view) ? Continuity::OldPage
                                                                   : Continuity::NewGame;
    }
    // The text holds every message since the start, so if it is of this game it ends before the last that was read.
    if (screen.isStamped()) {
        constexpr qsizetype welcomeAndDate = 6;
        const bool related = (agrees && memory.opening.size() > welcomeAndDate)
                             || endsWithin(memory.heard, view.sentences) || sharesRow(game.piety, view);
        return screen.turn() <= last && related && (agrees || memory.opening.isEmpty()) ? Continuity::OldPage
                                                                                        : Continuity::NewGame;
    }
    const bool nothingNew = agrees && view.sentences.size() <= memory.opening.size();
    return !nothingNew ? Continuity::NewGame : screen.turn() ? Continuity::Same : Continuity::OldScreen;
}

} // namespace

bool isSameName(const QString& one, const QString& other)
{
    constexpr qsizetype alwaysShown = 10;
    const auto& [shorter, longer] = std::minmax(one, other, [](auto& a, auto& b) { return a.size() < b.size(); });
    return longer.startsWith(shorter, Qt::CaseInsensitive)
           && shorter.size() >= QStringView(longer).left(alwaysShown).trimmed().size();
}

bool isOtherHero(const Game& game, const read::View& view)
{
    return game.example || isOtherVariant(game, view.proof.fitting) || hasOtherName(game, view)
           || hasOtherCharacter(game, view);
}

Continuity continuityOf(const Game& game, const read::View& view)
{
    const bool welcome = view.welcome().has_value();
    const bool outlivesIt = game.ending && game.ending->isFinal() && view.screen.turn() > lastTurnRead(game);
    if (outlivesIt || isOtherHero(game, view) || (welcome && view.screen.allNew && !game.reader.heard.isEmpty())) {
        return Continuity::NewGame;
    }
    if (repeatsRecording(game, view)) {
        return Continuity::OldScreen;
    }
    if (welcome) {
        return afterWelcome(game, view);
    }
    const read::Frame& screen = view.screen;
    const int last = lastTurnRead(game);
    if (screen.turn().value_or(last) >= last) {
        return Continuity::Same;
    }
    if (screen.isStamped() && !screen.status.turn) {
        const bool related = *screen.turn() + turnSlack >= last || endsWithin(game.reader.heard, view.sentences)
                             || sharesRow(game.piety, view);
        return view.overlap.joins ? Continuity::Same : related ? Continuity::OldPage : Continuity::NewGame;
    }
    if (!game.reader.turn && *screen.turn() + turnSlack >= last) {
        return Continuity::Same;
    }
    return endsWithin(game.reader.heard, view.sentences) ? Continuity::OldScreen : Continuity::NewGame;
}

int lastTurnRead(const Game& game)
{
    const int last = game.piety.hero.turn;
    for (auto row = game.piety.rows.rbegin(); row != game.piety.rows.rend() && !game.reader.turn; ++row) {
        if (row->turn) {
            return std::max(last, *row->turn);
        }
    }
    return game.reader.turn.value_or(last);
}

} // namespace yendor
