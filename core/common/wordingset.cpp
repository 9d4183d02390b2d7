#include "core/common/wordingset.h"

#include <QVarLengthArray>

#include <algorithm>

namespace yendor {
namespace {

/// Calls `visit(hash, start, end)` for each run of ASCII letters. The hash is the same in either letter case.
template <typename Visit>
void forEachWord(QStringView text, Visit visit)
{
    constexpr char16_t lowerCase = 0x20;
    constexpr std::size_t base = 31;
    std::size_t hash = 0;
    qsizetype start = 0;
    for (qsizetype at = 0; at <= text.size(); ++at) {
        if (const int letter = at < text.size() ? text[at].unicode() | lowerCase : 0; letter >= 'a' && letter <= 'z') {
            hash = (hash * base) + static_cast<std::size_t>(letter);
            continue;
        }
        if (at > start) {
            visit(std::exchange(hash, 0), start, at);
        }
        start = at + 1;
    }
}

quint64 bitOf(std::size_t hash)
{
    constexpr std::size_t prime = 61;
    return quint64{1} << (hash % prime);
}

} // namespace

WordingSet::WordingSet(Placeholders placeholders, Qt::CaseSensitivity letterCase)
    : m_placeholders(std::move(placeholders)),
      m_options(letterCase == Qt::CaseSensitive ? QRegularExpression::NoPatternOption
                                                : QRegularExpression::CaseInsensitiveOption)
{
}

QString WordingSet::expressionFor(const QString& placeholder) const
{
    const QString fewWords = QStringLiteral(R"([^.!?"<>:\n]{1,80})");
    return placeholder.startsWith(u'=')
               ? fewWords
               : QStringLiteral("(?<%1>%2)").arg(placeholder, m_placeholders.value(placeholder, fewWords));
}

void WordingSet::add(const QString& wording, qsizetype id)
{
    static const QRegularExpression choices(R"(\{([^{}]*\|[^{}]*)\})");
    static const QRegularExpression braces("[{}]");
    if (const auto found = choices.match(wording); found.hasMatch()) {
        for (const QString& choice : found.captured(1).split(u'|')) {
            add(wording.first(found.capturedStart()) + choice + wording.sliced(found.capturedEnd()), id);
        }
        return;
    }

    // Literal text and placeholders take turns.
    const QStringList parts = wording.simplified().split(braces);
    QString pattern = QStringLiteral("^");
    qsizetype longest = 0;
    std::size_t key = 0;
    quint64 words = 0;
    for (qsizetype index = 0; index < parts.size(); ++index) {
        const QString& part = parts[index];
        if (index % 2 == 1) {
            pattern += expressionFor(part);
            continue;
        }
        pattern += QRegularExpression::escape(part).replace("\\ ", "\\s");
        forEachWord(part, [&](std::size_t hash, qsizetype start, qsizetype end) {
            const bool touchesPlaceholder =
                (start == 0 && index > 0) || (end == part.size() && index + 1 < parts.size());
            words |= touchesPlaceholder ? 0 : bitOf(hash);
            if (!touchesPlaceholder && end - start > longest) {
                longest = end - start;
                key = hash;
            }
        });
    }
    (longest == 0 ? m_wordless : m_byWord[key]) << m_entries.size();
    m_entries << Entry{id, QRegularExpression(pattern, m_options), words};
}

QList<WordingSet::Match> WordingSet::matches(const QString& text) const
{
    QVarLengthArray<qsizetype> candidates(m_wordless.begin(), m_wordless.end());
    quint64 words = 0;
    forEachWord(text, [&](std::size_t hash, qsizetype, qsizetype) {
        words |= bitOf(hash);
        if (const auto filed = m_byWord.find(hash); filed != m_byWord.end()) {
            candidates.append(filed->constData(), filed->size());
        }
    });
    candidates.removeIf([&](qsizetype index) { return (m_entries[index].words & ~words) != 0; });
    std::ranges::sort(candidates);
    candidates.erase(std::ranges::unique(candidates).begin(), candidates.end());

    QList<Match> found;
    for (const qsizetype index : std::as_const(candidates)) {
        const Entry& entry = m_entries[index];
        if (QRegularExpressionMatch match = entry.expression.match(text); match.hasMatch()) {
            found << Match{entry.id, std::move(match)};
        }
    }
    return found;
}

} // namespace yendor
