#pragma once

#include <QHash>
#include <QRegularExpression>

#include <deque>
#include <functional>
#include <mutex>

namespace yendor {

/// Finds the wordings, out of a table of them, with which a text starts. A wording is literal text with these parts:
///
/// - `{kill|destroy}` is any one of the choices. A choice may be empty, and holds no other part.
/// - `{monster}`, or any other name, is a few words of one sentence, which the match captures by that name.
/// - `{=feet}` is the same, and is not captured.
///
/// A line feed in the text ends a sentence. It passes for a space of the wording, and no placeholder crosses it.
/// Each wording is filed under its longest word, and tried only on a text that has all its literal parts.
class WordingSet
{
public:
    /// Regular expressions for the placeholders that stand for something other than a few words.
    using Placeholders = QHash<QString, QString>;

    struct Match {
        /// As given to add().
        qsizetype id = 0;
        QRegularExpressionMatch captures{};
    };

    explicit WordingSet(Placeholders placeholders, Qt::CaseSensitivity letterCase = Qt::CaseSensitive);

    void add(const QString& wording, qsizetype id);
    /// In the order in which they were added. Those whose id is not `wanted` are not tried.
    [[nodiscard]] QList<Match> matches(const QString& text, const std::function<bool(qsizetype)>& wanted = {}) const;

private:
    struct Entry {
        qsizetype id = 0;
        std::size_t order = 0;
        /// With its choices made.
        QString wording{};
        /// A bit for each of its words. A text that lacks one cannot match.
        quint64 words = 0;
        /// Built when it is first tried, on any thread.
        mutable QRegularExpression expression{};
        mutable std::once_flag isBuilt{};
    };

    [[nodiscard]] const QRegularExpression& expressionOf(const Entry& entry) const;

    Placeholders m_placeholders;
    Qt::CaseSensitivity m_letterCase;
    std::deque<Entry> m_entries;
    /// The entries, by the hash of a word.
    QHash<std::size_t, QList<const Entry*>> m_byWord;
    QList<const Entry*> m_wordless;
};

} // namespace yendor
