#pragma once

#include "core/piety/model/message.h"
#include "core/piety/model/state.h"
#include "core/read/frame/frame.h"

#include <QRegularExpressionMatch>

#include <span>

/// The one table from the games' words to facts, resources/data/facts.tsv. Its columns are:
///
/// - `kind`: a FactKind. A text gives at most one fact of each kind, by the first row that fits.
/// - `value`: anything that tells the rows of a kind apart.
/// - `in`: blank for the messages, `window` for a line of a window or a panel, or `both`. With `before` or `after`, the
///   text is only the words on that side of an amulet's name.
/// - `games`: the versions that have the wording, or blank for all.
/// - `text`: a wording of one to three whole sentences, or of a whole line, as WordingSet takes it. `{n}` and `{turn}`
///   are numbers, `{letter}` is a letter of the pack, `{god}` is a god, and `{item}` and `{text}` are anything.
namespace yendor::read {

enum class FactKind;

struct Fact {
    FactKind kind{};
    /// The sentence with which it starts, as an index; in a window, the line's number.
    qsizetype index = 0;
    /// How many sentences it takes.
    qsizetype length = 1;
    QString value{};
    /// For FactKind::Message.
    piety::Message message{};
    QRegularExpressionMatch captures{};
    /// When it was said.
    Range turns{};

    /// What stood for a placeholder; blank if the wording has none of that name.
    [[nodiscard]] QString text(QStringView placeholder) const { return captures.captured(placeholder); }
    [[nodiscard]] int number(QStringView placeholder = u"n") const
    {
        return captures.capturedView(placeholder).toInt();
    }
    [[nodiscard]] std::optional<piety::God> god() const { return piety::godNamed(captures.capturedView(u"god")); }
    /// For a fact that is a question, with its answer.
    [[nodiscard]] Question question() const { return questionIn(captures.capturedView()).value_or(Question{}); }
};

using Facts = QList<Fact>;

/// What sentences tell, in their order. `versions` are the games that they may come from, and `ledgerVersions` those
/// whose wordings of piety's messages count.
[[nodiscard]] Facts factsIn(const QList<Sentence>& sentences, GameVersions versions, GameVersions ledgerVersions);
/// The same for a frame's windows and panels.
[[nodiscard]] Facts factsShownOn(const Frame& frame, GameVersions versions, GameVersions ledgerVersions);
/// The same for what stands on a terminal with no game on it.
[[nodiscard]] Facts factsOutside(const Frame& frame, GameVersions versions = GameVersions::all());

/// The same for a question, as it is asked or as an echo.
[[nodiscard]] Facts factsOfQuestion(QStringView text);
/// What the end of the words before an amulet's name says of it, or the start of those after it.
[[nodiscard]] std::optional<Fact> factBeforeName(const QString& words);
[[nodiscard]] std::optional<Fact> factAfterName(const QString& words);
/// Gives each fact the turns of its sentence.
void dateFacts(Facts& facts, const QList<Sentence>& sentences);
/// Those of one sentence, out of what factsIn() gave.
[[nodiscard]] std::span<const Fact> factsAt(const Facts& facts, qsizetype sentence);
/// The first of a kind, or null.
[[nodiscard]] const Fact* findFact(std::span<const Fact> facts, FactKind kind);

} // namespace yendor::read
