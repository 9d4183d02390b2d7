#include "core/read/facts/facts.h"

#include "core/common/datatable.h"
#include "core/common/wordingset.h"
#include "core/read/facts/factkind.h"

#include <QMetaEnum>

namespace yendor::read {
namespace {

struct FactRow {
    FactKind kind{};
    QString value{};
    GameVersions versions{};
};

struct FactTable {
    QList<FactRow> rows{};
    WordingSet said;
    WordingSet shown;
    WordingSet beforeName;
    WordingSet afterName;
};

const FactTable& factTable()
{
    static const FactTable table = [] {
        const WordingSet::Placeholders placeholders{{"n", R"(\d{1,9})"},      {"turn", R"(\d{1,9})"},
                                                    {"letter", "[a-zA-Z$#]"}, {"god", piety::anyGodPattern()},
                                                    {"item", ".+"},           {"text", ".+"}};
        FactTable result{.said = WordingSet(placeholders),
                         .shown = WordingSet(placeholders),
                         .beforeName = WordingSet(placeholders),
                         .afterName = WordingSet(placeholders)};
        for (const DataRow& row : readDataTable("facts.tsv")) {
            bool known = false;
            const int kind = QMetaEnum::fromType<FactKind>().keyToValue(qPrintable(row.text("kind")), &known);
            if (!known) {
                qFatal("facts.tsv has the unknown kind %s", qPrintable(row.text("kind")));
            }
            const QString in = row.text("in");
            WordingSet& wordings = in == u"before"   ? result.beforeName
                                   : in == u"after"  ? result.afterName
                                   : in == u"window" ? result.shown
                                                     : result.said;
            wordings.add(row.text("text"), result.rows.size());
            if (in == u"both") {
                result.shown.add(row.text("text"), result.rows.size());
            }
            const GameVersions versions = row.versions("games");
            result.rows << FactRow{static_cast<FactKind>(kind), row.text("value"),
                                   versions.isEmpty() ? GameVersions::all() : versions};
        }
        return result;
    }();
    return table;
}

qsizetype sentencesUpTo(const QString& text, qsizetype end)
{
    return QStringView(text).first(end).count(u'\n') + 1;
}

void appendFacts(Facts& facts, const WordingSet& wordings, const QString& text, qsizetype index, GameVersions versions)
{
    const qsizetype before = facts.size();
    const QList<FactRow>& rows = factTable().rows;
    const auto isOfTheseGames = [&](qsizetype id) { return !(rows[id].versions & versions).isEmpty(); };
    const QList<WordingSet::Match> found = wordings.matches(text, isOfTheseGames);
    for (const auto& [id, captures] : found) {
        const FactRow& row = rows[id];
        const qsizetype end = captures.capturedEnd();
        const auto isSameKind = [&row](const Fact& fact) { return fact.kind == row.kind; };
        if ((end == text.size() || text[end] == u'\n')
            && std::none_of(facts.cbegin() + before, facts.cend(), isSameKind)) {
            facts << Fact{row.kind, index, sentencesUpTo(text, end), row.value, {}, captures};
        }
    }
}

/// The words between the gold and the year. Source: rip.c.
QString causeOnTombstone(const QList<ScreenLine>& lines)
{
    auto line = std::ranges::find(lines, QStringView(u"/ PEACE \\"), &ScreenLine::text);
    QStringList carved;
    for (; line != lines.end(); ++line) {
        if (const QString text = line->text.section(u'|', 1, 1).trimmed(); line->text.startsWith(u'|')) {
            const bool isFigure = text.isEmpty() || text.endsWith(u" Au") || text.toInt() != 0;
            carved += isFigure ? QStringList() : QStringList(text);
        }
    }
    return carved.isEmpty() ? QString() : carved.mid(1).join(u' '); // the first is the name
}

Facts factsInLines(const QList<ScreenLine>& lines, GameVersions versions)
{
    Facts facts;
    if (lines.isEmpty()) {
        return facts;
    }
    for (const ScreenLine& line : lines) {
        appendFacts(facts, factTable().shown, line.text, line.number, versions);
    }
    if (const QString cause = causeOnTombstone(lines); !cause.isEmpty()) {
        facts << Fact{.kind = FactKind::Tombstone, .value = cause};
    }
    return facts;
}

} // namespace

Facts factsIn(const QList<Sentence>& sentences, GameVersions versions, GameVersions ledgerVersions)
{
    constexpr qsizetype mostSentences = 3;
    Facts facts;
    qsizetype messageEnd = 0;
    for (qsizetype index = 0; index < sentences.size(); ++index) {
        QString text = sentences[index].text;
        for (qsizetype next = index + 1; next < std::min(index + mostSentences, sentences.size()); ++next) {
            text += u'\n' + sentences[next].text;
        }
        appendFacts(facts, factTable().said, text, index, versions);
        if (const auto match = index < messageEnd || ledgerVersions.isEmpty()
                                   ? std::nullopt
                                   : piety::matchMessage(text, ledgerVersions)) {
            facts << Fact{FactKind::Message, index, sentencesUpTo(text, match->length), {}, match->message};
            messageEnd = index + facts.last().length;
        }
    }
    dateFacts(facts, sentences);
    return facts;
}

void dateFacts(Facts& facts, const QList<Sentence>& sentences)
{
    for (Fact& fact : facts) {
        fact.turns = sentences[fact.index].turns;
    }
}

Facts factsShownOn(const Frame& frame, GameVersions versions, GameVersions ledgerVersions)
{
    Facts facts = factsInLines(frame.attributes + frame.pieces, versions);

    // An attribute may wrap, and in debug mode ends in its figure.
    static const QRegularExpression figure(R"( \(-?\d++\))");
    for (qsizetype index = 0; index < frame.attributes.size(); ++index) {
        const ScreenLine& line = frame.attributes[index];
        QString text = line.text + u' ' + frame.attributes.value(index + 1).text;
        if (const auto match = piety::matchMessage(text.remove(figure), ledgerVersions)) {
            facts << Fact{.kind = FactKind::Message, .index = line.number, .message = match->message};
        }
    }
    return facts;
}

Facts factsOutside(const Frame& frame, GameVersions versions)
{
    return factsInLines(frame.outside, versions);
}

Facts factsOfQuestion(QStringView text)
{
    const auto question = questionIn(text);
    return question ? factsIn({{question->echo()}}, GameVersions::all(), {}) : Facts();
}

std::optional<Fact> factBeforeName(const QString& words)
{
    Facts facts;
    appendFacts(facts, factTable().beforeName, u' ' + words.trimmed(), 0, GameVersions::all());
    return facts.isEmpty() ? std::nullopt : std::optional(facts.first());
}

std::optional<Fact> factAfterName(const QString& words)
{
    const QList<WordingSet::Match> found = factTable().afterName.matches(words.trimmed());
    if (found.isEmpty()) {
        return std::nullopt;
    }
    const FactRow& row = factTable().rows[found.first().id];
    return Fact{.kind = row.kind, .value = row.value, .captures = found.first().captures};
}

std::span<const Fact> factsAt(const Facts& facts, qsizetype sentence)
{
    const auto found = std::ranges::equal_range(facts, sentence, {}, &Fact::index);
    return {facts.constData() + (found.begin() - facts.begin()), found.size()};
}

const Fact* findFact(std::span<const Fact> facts, FactKind kind)
{
    const auto found = std::ranges::find(facts, kind, &Fact::kind);
    return found == facts.end() ? nullptr : &*found;
}

} // namespace yendor::read
