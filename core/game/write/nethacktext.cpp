#include "core/game/write/nethacktext.h"

#include "core/common/limits.h"
#include "core/common/memo.h"
#include "core/piety/model/artifacts.h"
#include "core/read/facts/notices.h"

#include <QRegularExpression>

namespace yendor::read {
namespace {

std::optional<piety::God> godStarting(const QString& text)
{
    const auto god =
        std::ranges::find_if(piety::allGods(), [&](piety::God each) { return text.startsWith(each.name()); });
    return god == piety::allGods().end() ? std::nullopt : std::optional(*god);
}

/// A window may have a part of the map to its left, so its line starts after a frame or a space.
std::optional<piety::Message> attributeOn(QString line)
{
    static const QRegularExpression debugFigure(R"( \(-?\d++\))");
    static const QRegularExpression start(R"((?<![A-Za-z,'"] |[A-Za-z"])[A-Z][a-z])");
    constexpr qsizetype longestLine = 300;
    line = line.left(longestLine).remove(debugFigure);
    for (const QRegularExpressionMatch& found : start.globalMatch(line)) {
        const auto match = piety::matchMessage(line.sliced(found.capturedStart()).simplified(), netHackPrayerVersions);
        if (match && isOfEnlightenment(match->message.kind)) {
            return match->message;
        }
    }
    return std::nullopt;
}

/// The trouble on show, unless it depends on the version or on what the status line leaves open.
std::optional<piety::Trouble> plainTrouble(const View& view)
{
    const StatusLine& status = view.screen.status;
    const piety::Trouble least = troubleOn(status, view.versions);
    const bool agreed = std::ranges::all_of(view.versions.values(),
                                            [&](GameVersion each) { return troubleOn(status, {each}) == least; });
    const bool open = !status.complete || !status.hp || !status.level || isPolymorphed(status)
                      || status.hasAny({Condition::Blind, Condition::Deaf});
    return agreed && !open ? std::optional(least) : std::nullopt;
}

/// Any item can be given an artifact's name, except one of that artifact's own kind.
bool isArtifact(const QString& item, const piety::nethack::Artifact& artifact)
{
    static const QRegularExpression identified(R"(^the (?:(?!named |called )[a-z]++ |[+-]\d++ )*+$)");
    const QStringView name = QStringView(artifact.name).sliced(artifact.name.startsWith(u"The ") ? 4 : 0);
    const qsizetype at = item.indexOf(name);
    if (at < 0) {
        return false;
    }
    const QString before = item.first(at).replace(" named The ", " named ").replace(" named the ", " named ");
    return before.contains(identified) || std::ranges::any_of(artifact.items, [&](const QString& kind) {
               return before.endsWith(u' ' + kind + " named ");
           });
}

std::optional<piety::Message> artifactOn(const QString& line)
{
    static const QRegularExpression listed(R"(^(?:(?:\S++ )??[a-zA-Z](?: -|\))|You (?:see|feel) here) (.*?[A-Z].*))");
    static const QRegularExpression bestowed(R"(^\W*+\d++: was bestowed with (.+) by )");
    const QString gift = line.contains(u"bestowed") ? bestowed.match(line).captured(1) : QString();
    const QString item = gift.isEmpty() ? listed.match(line).captured(1) : "the " + gift;
    const auto& all = piety::nethack::allArtifacts();
    const auto found = item.isEmpty()
                           ? all.end()
                           : std::ranges::find_if(all, [&](const auto& each) { return isArtifact(item, each); });
    return found == all.end()
               ? std::nullopt
               : std::optional(piety::Message{piety::MessageKind::Artifact, static_cast<int>(found - all.begin())});
}

} // namespace

bool hadNoReply(const View& view, qsizetype consumed)
{
    static const QRegularExpression mayBeReply(
        R"(\b(?:appears|lands|drops|voice|feel|feeling|sense|glimpse|seems?|accepts)\b)");
    const Frame& screen = view.screen;
    const Sentence& sentence = view.sentences[consumed];
    // A recording may be cut before the pause is drawn, but the turn cannot end before a reply.
    if (screen.allNew && (screen.paused || !view.span.hasMost() || view.span.most == view.span.least)) {
        return false;
    }
    if (consumed + 1 == view.sentences.size()) { // on tty's top line, Escape would have wiped it
        return !screen.paused && screen.status.complete && !sentence.cut
               && (screen.allNew || (screen.messages.size() == 1 && sentence.firstLine == screen.firstLine));
    }
    const Sentence& next = view.sentences[consumed + 1];
    return (screen.allNew || next.firstLine == sentence.lastLine) && !next.cut && !next.text.contains(mayBeReply)
           && !piety::matchMessage(textFrom(view.sentences, consumed + 1), netHackPrayerVersions);
}

std::optional<piety::Message> stethoscopeReading(const QString& sentence, const QString& heroName)
{
    static const QRegularExpression status(R"(^Status of (.+) \((?:(\w+ly) )?(?:lawful|neutral|chaotic)\):)");
    // By the values of MessageKind::Aligned.
    static const QStringList words{"-",          "-",         "-",        "nominally", "haltingly",     "",
                                   "stridently", "fervently", "devoutly", "piously",   "insufficiently"};
    const auto match = status.match(sentence);
    // A monster's line has no such word.
    const bool isHero = match.hasCaptured(2) || match.captured(1).compare(heroName, Qt::CaseInsensitive) == 0;
    const qsizetype value = match.hasMatch() && isHero ? words.indexOf(match.captured(2)) : -1;
    return value < 0 ? std::nullopt
                     : std::optional(piety::Message{piety::MessageKind::Aligned, static_cast<int>(value)});
}

bool mayAttackPeaceful(const QString& sentence, const QString& next)
{
    static const QRegularExpression asked(R"(^Really attack (.+?)\? \[[^\]]++\](?: \(n\))? ?(\w*))");
    static const QRegularExpression blow(R"(^You (?:hit|miss|kill|destroy|smite|strike|kick|bite|begin bashing) )");
    const auto match = asked.match(sentence);
    if (!match.hasMatch() || !match.captured(2).isEmpty()) {
        return match.captured(2).startsWith(u'y');
    }
    return next.contains(blow) && (next.contains(match.captured(1)) || next.contains(u"bashing"));
}

piety::Messages netHackAttributesIn(const View& view, QSet<qsizetype>& usedLines)
{
    using piety::MessageKind;
    static const QRegularExpression title(R"(\bAttributes:)");
    static const QRegularExpression finalLine(R"(\bYou (?:are dead|survived|were killed)\b)");
    const Frame& screen = view.screen;
    piety::Messages seen;
    bool inList = false;
    bool ended = false;
    for (qsizetype index = 0; index < screen.lines.size() && !ended; ++index) {
        const QString& line = screen.lines[index];
        if (const auto message = inList ? attributeOn(line) : std::nullopt;
            message && !findMessage(seen, message->kind)) {
            seen << *message;
            usedLines << screen.firstLine + index;
        }
        ended = inList && line.contains(finalLine);
        inList = inList || (line.contains(u'b') && line.contains(u':') && line.contains(title));
    }
    const auto has = [&](MessageKind kind) { return findMessage(seen, kind) != nullptr; };
    const bool judgesPrayer = has(MessageKind::CanPray) || has(MessageKind::CannotPray);
    if (has(MessageKind::Aligned) && !has(MessageKind::Title)) {
        seen << piety::Message{MessageKind::Untitled};
    }
    // The lines about luck stand between those about the record and the god, so with both in view their absence is
    // news.
    if (has(MessageKind::Aligned) && (judgesPrayer || has(MessageKind::Angry) || ended)) {
        constexpr int noLuckEitherWay = 3;
        if (!has(MessageKind::Lucky)) {
            seen << piety::Message{MessageKind::Lucky, noLuckEitherWay};
        }
        if (std::ranges::none_of(std::array{MessageKind::ExtraLuck, MessageKind::ReducedLuck,
                                            MessageKind::GoodLuckStays, MessageKind::BadLuckStays},
                                 has)) {
            seen << piety::Message{MessageKind::NoLuckItem};
        }
        if (!has(MessageKind::Angry)) {
            seen << piety::Message{MessageKind::Angry};
        }
    }
    if (const auto trouble = judgesPrayer ? plainTrouble(view) : std::nullopt) {
        seen << piety::Message{MessageKind::Troubled, static_cast<int>(*trouble)};
    }
    return seen;
}

piety::Messages chronicleIn(const Frame& screen, QSet<qsizetype>& usedLines)
{
    static const QRegularExpression gift(R"(^\W*+(\d{1,9}): was bestowed with .+ by (.+))");
    static const QRegularExpression crowning(
        R"(^\W*+\d{1,9}: (?:(was crowned ")|(became .+ Envoy of Balance)|was chosen to .+ for the Glory of))");
    piety::Messages seen;
    for (qsizetype index = 0; index < screen.lines.size() && seen.size() < limits::gifts; ++index) {
        if (!screen.lines[index].contains(u':') || !screen.lines[index].contains(u": ")) {
            continue;
        }
        std::optional<piety::Message> message;
        if (const auto match = gift.match(screen.lines[index]); match.hasMatch() && godStarting(match.captured(2))) {
            message = {.kind = piety::MessageKind::ListedGift,
                       .god = godStarting(match.captured(2)),
                       .turn = match.captured(1).toInt()};
        } else if (const auto title = crowning.match(screen.lines[index]); title.hasMatch()) {
            message = piety::parseMessage(title.hasCaptured(1)   ? "You are the Hand of Elbereth."
                                          : title.hasCaptured(2) ? "You are the Envoy of Balance."
                                                                 : "You are the Glory of Arioch.",
                                          {GameVersion::FiqHack});
        }
        if (message && !seen.contains(*message)) {
            seen << *message;
            usedLines << screen.firstLine + index;
        }
    }
    return seen;
}

piety::Messages artifactsIn(const View& view)
{
    QStringList lines;
    std::ranges::transform(view.screen.pieces, std::back_inserter(lines), &ScreenLine::text);
    std::ranges::transform(view.sentences, std::back_inserter(lines), &Sentence::text);
    piety::Messages seen;
    for (const QString& line : std::as_const(lines)) {
        const auto artifact = remembered(line, [](const QString& given) { return artifactOn(given); });
        if (artifact && !seen.contains(*artifact)) {
            seen << *artifact;
        }
    }
    return seen;
}

std::optional<int> restingLuckIn(const Frame& screen)
{
    static const QRegularExpression age(
        R"(\bYou (?:entered the dungeon \d++ turns ago|have just started your adventure)\.)");
    static const QRegularExpression next(R"(\bYou ha(?:ve|d) \d++ experience point|\bBasics:)");
    const auto first = std::ranges::find_if(
        screen.lines, [](const QString& line) { return line.contains(u'Y') && line.contains(age); });
    const auto last = std::find_if(first, screen.lines.end(), [](const QString& line) { return line.contains(next); });
    if (last == screen.lines.end()) {
        return std::nullopt;
    }
    const QString between = QStringList(first, last).join(u' ');
    return (between.contains(u" a full moon in effect") ? 1 : 0) - (between.contains(u" on Friday the 13th.") ? 1 : 0);
}

std::optional<piety::God> patronIn(const Frame& screen)
{
    static const QRegularExpression patron("(?:It is written in the Book of|on a mission for) (.+)");
    for (const QString& line : screen.lines) {
        if (const auto match = patron.match(line); match.hasMatch()) {
            return godStarting(match.captured(1));
        }
    }
    return std::nullopt;
}

} // namespace yendor::read
