#include "core/read/facts/identity.h"

#include "core/common/datatable.h"
#include "core/common/memo.h"
#include "core/piety/model/incident.h"

#include <QHash>
#include <QRegularExpression>

namespace yendor::read {
namespace {

QRegularExpressionMatch matchWelcome(const QList<Sentence>& sentences, qsizetype index)
{
    static const QRegularExpression welcome(
        R"(^(?:Hello|Salutations|Konnichi wa|Aloha|Velkommen) ([^,]{1,40}), (?:the ([^,]{1,60}), )?welcome (back )?to\b)"
        R"((?:[^!]{1,12}! You are an? ([^.<\[]{1,60}))?)");
    return sentences[index].text.contains(u", welcome") ? welcome.match(textFrom(sentences, index))
                                                        : QRegularExpressionMatch();
}

std::optional<piety::Role> roleOfRank(const QString& rank)
{
    static const auto roles = [] {
        QHash<QString, std::optional<piety::Role>> byRank;
        for (const DataRow& row : readDataTable("piety/ranks.tsv")) {
            for (const QString& each : row.text("ranks").split(", ")) {
                byRank.insert(each.toLower(), fromKey<piety::Role>(row.text("role")));
            }
        }
        return byRank;
    }();
    return remembered(rank, [](const QString& given) { return roles.value(given.toLower()); });
}

/// "lawful female dwarven Valkyrie". The last letters may be cut off.
void describe(Identity& identity, const QString& description)
{
    constexpr qsizetype tellingLetters = 4;
    constexpr qsizetype mostWords = 4;
    static const QStringList races{"huma", "el", "dwar", "gnom", "orc"};
    for (const QString& word : description.split(u' ').mid(0, mostWords)) {
        identity.alignment = fromKey<Alignment>(word) ? fromKey<Alignment>(word) : identity.alignment;
        for (const piety::Race race : valuesOf<piety::Race>()) {
            identity.race = word.startsWith(races[static_cast<qsizetype>(race)]) ? race : identity.race;
        }
        for (const piety::Role role : valuesOf<piety::Role>()) {
            if (word.startsWith(keyOf(role).left(tellingLetters))) {
                identity.role = role;
                return;
            }
        }
    }
}

/// The Background of NetHack's Ctrl-X.
void readBackground(Identity& identity, const Frame& screen)
{
    static const QRegularExpression hero(
        R"(\bYou (?:are|were) (?:actually )?an? ([\w -]+), (?:a )?level \d++ ([\w ]+)\.)");
    static const QRegularExpression side(R"(\bYou (?:are|were) (lawful|neutral|chaotic), (?:\w++ )?on a mission for )");
    static const QRegularExpression formerSide(R"(\bYou started out (?:\w++ and )?(lawful|neutral|chaotic)\.)");
    const auto title = std::ranges::find_if(
        screen.lines, [](const QString& line) { return line.contains(u'B') && line.contains(u"Background:"); });
    for (qsizetype index = title - screen.lines.begin(); index < screen.lines.size(); ++index) {
        const QString& line = screen.lines[index];
        if (const auto who = hero.match(line); who.hasMatch()) {
            describe(identity, who.captured(2) + u' ' + who.captured(1)); // a rank that is the role's name stands alone
        } else if (const auto now = side.match(line); now.hasMatch()) {
            identity.alignment = fromKey<Alignment>(now.captured(1));
        } else if (const auto before = formerSide.match(line); before.hasMatch()) {
            identity.convertedFrom = fromKey<Alignment>(before.captured(1));
        } else {
            continue;
        }
        identity.usedLines << screen.firstLine + index;
    }
}

} // namespace

std::optional<Welcome> welcomeAt(const QList<Sentence>& sentences, qsizetype index, const Frame& screen)
{
    const auto match = matchWelcome(sentences, index);
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    qsizetype end = index + 1;
    if (end < sentences.size() && sentences[end].text.startsWith(u"You are a")) {
        // Its last word may have wrapped.
        end += sentences[end].cut && end + 1 < sentences.size() && !sentences[end + 1].text.contains(u' ') ? 2 : 1;
    }
    Welcome welcome = dateLinesAt(sentences, end, screen);
    welcome.index = index;
    welcome.back = match.hasCaptured(3);
    return welcome;
}

Welcome dateLinesAt(const QList<Sentence>& sentences, qsizetype index, const Frame& screen)
{
    using piety::Incident;
    Welcome lines{index, index};
    int luck = 0;
    bool friday = false;
    while (lines.end < sentences.size()) {
        const auto match = piety::matchMessage(textFrom(sentences, lines.end), {GameVersion::FiqHack});
        const auto incident = match ? incidentOf(match->message) : std::nullopt;
        if (incident != Incident::FullMoon && incident != Incident::MoonWanes && incident != Incident::Friday) {
            break;
        }
        friday = incident == Incident::Friday;
        luck += incident == Incident::FullMoon ? 1 : friday ? -1 : 0;
        lines.end += match->length > sentences[lines.end].text.size() ? 2 : 1;
    }
    const bool whole = screen.status.complete || screen.historyWindow || lines.end > index;
    const bool followed = lines.end < sentences.size() && !sentences[lines.end].cut;
    if (friday || followed || (lines.end >= sentences.size() && whole && !screen.paused)) {
        lines.restingLuck = std::clamp(luck, -1, 1);
    }
    return lines;
}

Identity identityIn(const Frame& screen, const QList<Sentence>& sentences)
{
    static const QRegularExpression field(R"(^(?:race|role|alignment) ?: (\w++))");
    static const QRegularExpression dumplogTitle(R"(^([^,]{1,40}), ((?:lawful|neutral|chaotic) .*))");
    Identity identity;
    for (qsizetype index = 0; index < sentences.size(); ++index) {
        if (const auto match = matchWelcome(sentences, index); match.hasMatch()) {
            Identity greeted = identity;
            greeted.name = match.captured(1);
            describe(greeted, match.captured(2) + match.captured(4));
            // The welcome may have been on screen for a long time, and the hero converted since.
            greeted.firstAlignment = match.hasCaptured(3) ? identity.firstAlignment : greeted.alignment;
            greeted.alignment.reset();
            greeted.usedLines << sentences[index].firstLine;
            identity = greeted;
        }
    }
    for (const ScreenLine& piece : screen.pieces) {
        if (!screen.dumplog && !piece.text.contains(u':')) {
            continue;
        }
        if (const auto match = field.match(piece.text); match.hasMatch()) {
            describe(identity, match.captured(1));
            identity.usedLines << piece.number;
        } else if (const auto title = dumplogTitle.match(piece.text);
                   screen.dumplog && title.hasMatch() && identity.name.isEmpty()) {
            identity.name = title.captured(1);
            describe(identity, title.captured(2));
            identity.usedLines << piece.number;
        }
    }
    readBackground(identity, screen);
    const StatusLine& status = screen.status;
    identity.name = identity.name.isEmpty() ? status.name : identity.name;
    identity.alignment = status.alignment ? status.alignment : identity.alignment;
    identity.role = identity.role || isPolymorphed(status) ? identity.role : roleOfRank(status.rank);
    return identity;
}

bool isPolymorphed(const StatusLine& status)
{
    return status.levelLabel == u"HD"
           || (status.style == StatusLine::Style::Classic && !status.place.startsWith(u"Dlvl") && !status.rank.isEmpty()
               && !roleOfRank(status.rank));
}

} // namespace yendor::read
