#include "core/common/wordingset.h"

#include <QVarLengthArray>

#include <algorithm>

namespace yendor {
namespace {

/// Calls `visit(hash, start, end)` for each run of ASCII letters and hyphens. The hash is the same in either letter
/// case.
template <typename Visit>
void forEachWord(QStringView text, Visit visit)
{
    constexpr char16_t lowerCase = 0x20;
    constexpr std::size_t base = 31;
    std::size_t hash = 0;
    qsizetype start = 0;
    for (qsizetype at = 0; at <= text.size(); ++at) {
        if (const int letter = at < text.size() ? text[at].unicode() | lowerCase : 0;
            (letter >= 'a' && letter <= 'z') || letter == '-') {
            hash = (hash * base) + static_cast<std::size_t>(letter);
            continue;
        }
        if (at > start) {
            visit(std::exchange(hash, 0), start, at);
        }
        start = at + 1;
    }
}

/// Calls `visit(literal, placeholder)` for each stretch of a wording, and the name after it. The last has no name.
template <typename Visit>
void forEachPart(QStringView wording, Visit visit)
{
    for (const QStringView part : wording.tokenize(u'}')) {
        const QStringView literal = part.left(part.indexOf(u'{'));
        visit(literal, part.mid(literal.size() + 1));
    }
}

/// Whether the text has a wording's literal parts in their order, and starts with any that the wording starts with.
bool hasLiterals(QStringView text, QStringView wording, Qt::CaseSensitivity letterCase)
{
    qsizetype from = 0;
    forEachPart(wording, [&](QStringView literal, QStringView) {
        const bool opens = literal.data() == wording.data();
        const qsizetype at = from < 0 ? -1
                             : opens  ? (text.startsWith(literal, letterCase) ? 0 : -1)
                                      : text.indexOf(literal, from, letterCase);
        from = at < 0 ? -1 : at + literal.size();
    });
    return from >= 0;
}

quint64 bitOf(std::size_t hash)
{
    constexpr std::size_t prime = 61;
    return quint64{1} << (hash % prime);
}

} // namespace

WordingSet::WordingSet(Placeholders placeholders, Qt::CaseSensitivity letterCase)
    : m_placeholders(std::move(placeholders)), m_letterCase(letterCase)
{
}

const QRegularExpression& WordingSet::expressionOf(const Entry& entry) const
{
    std::call_once(entry.isBuilt, [&] {
        const QString fewWords = QStringLiteral(R"([^.!?"<>:\n]{1,80})");
        // Most wordings come up a few times in a game, which does not repay compiling them to machine code.
        QString pattern = QStringLiteral("(*NO_JIT)^");
        forEachPart(entry.wording, [&](QStringView literal, QStringView placeholder) {
            pattern += QRegularExpression::escape(literal).replace("\\ ", "\\s");
            if (placeholder.startsWith(u'=')) {
                pattern += fewWords;
            } else if (!placeholder.isEmpty()) {
                pattern += "(?<" + placeholder.toString() + u'>'
                           + m_placeholders.value(placeholder.toString(), fewWords) + u')';
            }
        });
        entry.expression =
            QRegularExpression(pattern, m_letterCase == Qt::CaseSensitive ? QRegularExpression::NoPatternOption
                                                                          : QRegularExpression::CaseInsensitiveOption);
    });
    return entry.expression;
}

void WordingSet::add(const QString& wording, qsizetype id)
{
    if (const qsizetype bar = wording.indexOf(u'|'); bar >= 0) {
        const qsizetype open = wording.lastIndexOf(u'{', bar);
        const qsizetype close = wording.indexOf(u'}', bar);
        for (const QStringView choice : QStringView(wording).first(close).sliced(open + 1).tokenize(u'|')) {
            add(QString(wording).replace(open, close + 1 - open, choice.data(), choice.size()), id);
        }
        return;
    }

    Entry& entry = m_entries.emplace_back();
    entry.id = id;
    entry.wording = wording.simplified();
    const QStringView text = entry.wording;
    qsizetype longest = 0;
    std::size_t key = 0;
    forEachPart(text, [&](QStringView literal, QStringView placeholder) {
        forEachWord(literal, [&](std::size_t hash, qsizetype start, qsizetype end) {
            // A word that touches a placeholder may be only a part of one in the text.
            if ((start > 0 || literal.data() == text.data()) && (end < literal.size() || placeholder.isEmpty())) {
                entry.words |= bitOf(hash);
                key = end - start > longest ? hash : key;
                longest = std::max(longest, end - start);
            }
        });
    });
    (longest == 0 ? m_wordless : m_byWord[key]) << &entry;
    entry.order = m_entries.size();
}

QList<WordingSet::Match> WordingSet::matches(const QString& text, const std::function<bool(qsizetype)>& wanted) const
{
    QVarLengthArray<const Entry*> candidates(m_wordless.begin(), m_wordless.end());
    quint64 words = 0;

    forEachWord(text, [&](std::size_t hash, qsizetype, qsizetype) {
        words |= bitOf(hash);

        if (const auto filed = m_byWord.find(hash); filed != m_byWord.end()) {
            candidates.append(filed->constData(), filed->size());
        }
    });
    candidates.removeIf(
        [&](const Entry* entry) { return (entry->words & ~words) != 0 || (wanted && !wanted(entry->id)); });
    if (candidates.isEmpty()) {
        return {};
    }
    std::ranges::sort(candidates, {}, &Entry::order);
    candidates.erase(std::ranges::unique(candidates).begin(), candidates.end());
    const QString spaced = QString(text).replace(u'\n', u' ');
    candidates.removeIf([&](const Entry* entry) { return !hasLiterals(spaced, entry->wording, m_letterCase); });

    QList<Match> found;
    for (const Entry* entry : std::as_const(candidates)) {
        if (QRegularExpressionMatch match = expressionOf(*entry).match(text); match.hasMatch()) {
            found << Match{entry->id, std::move(match)};
        }
    }
    return found;
}

} // namespace yendor
