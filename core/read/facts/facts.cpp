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
};

const FactTable& factTable()
{
    static const FactTable table = [] {
        const WordingSet::Placeholders placeholders{{"n", R"(\d{1,9})"},      {"turn", R"(\d{1,9})"},
                                                    {"letter", "[a-zA-Z$#]"}, {"god", piety::anyGodPattern()},
                                                    {"item", ".+"},           {"text", ".+"}};
        FactTable result{.said = WordingSet(placeholders), .shown = WordingSet(placeholders)};
        for (const DataRow& row : readDataTable("facts.tsv")) {
            bool known = false;
            const int kind = QMetaEnum::fromType<FactKind>().keyToValue(qPrintable(row.text("kind")), &known);
            if (!known) {
                qFatal("facts.tsv has the unknown kind %s", qPrintable(row.text("kind")));
            }
            if (row.text("in") != u"window") {
                result.said.add(row.text("text"), result.rows.size());
            }
            if (!row.text("in").isEmpty()) {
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
    for (const auto& [id, captures] : wordings.matches(text)) {
        const FactRow& row = factTable().rows[id];
        const qsizetype end = captures.capturedEnd();
        const auto isSameKind = [&row](const Fact& fact) { return fact.kind == row.kind; };
        if ((end == text.size() || text[end] == u'\n') && !(row.versions & versions).isEmpty()
            && std::none_of(facts.cbegin() + before, facts.cend(), isSameKind)) {
            facts << Fact{row.kind, index, sentencesUpTo(text, end), row.value, {}, captures};
        }
    }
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
        if (const auto match = index < messageEnd ? std::nullopt : piety::matchMessage(text, ledgerVersions)) {
            facts << Fact{FactKind::Message, index, sentencesUpTo(text, match->length), {}, match->message};
            messageEnd = index + facts.last().length;
        }
    }
    return facts;
}

Facts factsShownOn(const Frame& frame, GameVersions versions, GameVersions ledgerVersions)
{
    Facts facts;
    for (const auto* lines : {&frame.attributes, &frame.pieces}) {
        for (const ScreenLine& line : *lines) {
            appendFacts(facts, factTable().shown, line.text, line.number, versions);
        }
    }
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

Facts factsOutside(const Frame& frame)
{
    Facts facts;
    for (const ScreenLine& line : frame.outside) {
        appendFacts(facts, factTable().shown, line.text, line.number, GameVersions::all());
    }
    return facts;
}

std::span<const Fact> factsAt(const Facts& facts, qsizetype sentence)
{
    const auto found = std::ranges::equal_range(facts, sentence, {}, &Fact::index);
    return {facts.constData() + (found.begin() - facts.begin()), found.size()};
}

const Fact* findFact(const Facts& facts, FactKind kind)
{
    const auto found = std::ranges::find(facts, kind, &Fact::kind);
    return found == facts.end() ? nullptr : &*found;
}

} // namespace yendor::read
