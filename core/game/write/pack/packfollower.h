#pragma once

#include "core/game/write/gameedit.h"

#include <QSet>

namespace yendor::read {

/// Follows the pack, the purse and the floor through a frame's facts, in step with whatever else reads them.
class PackFollower
{
public:
    explicit PackFollower(GameEdit& edit)
        : m_edit(edit), m_state(edit.state), m_view(edit.view)
    {
    }

    /// Takes in the facts up to those of this sentence. Gives the rows for what they did to the hero's luck.
    QList<piety::Row> followTo(qsizetype sentence);
    /// As it stands at that sentence. Old ones are followed apart, since the game's state has moved on from them.
    [[nodiscard]] ReaderState& state() { return m_at >= m_view.overlap.fresh ? m_state : m_formerly; }
    /// An offering has been burnt. `answer` is a letter, `$` or `,`, and null if it did not show.
    void useUp(QChar answer, const piety::Offering& offering);

private:
    void follow(const Fact& fact);
    void gain(const Fact& fact);
    void followLoss(const Fact& fact);
    void lose(const Item& item);
    void wear(const Item& item, bool worn);
    void ask(const Fact& fact);
    void dipInOneOf(QString letters);
    void keepRestOfMeal(Item food);
    void keepOnly(const QString& letters);
    [[nodiscard]] QString mayLeaveInSilence(const QString& verb);
    void useOneOf(const QString& letters);
    void glow(const Fact& fact);
    void curseAtRandom(const Fact& fact);
    void noteOnAltar(const Item& item);
    void changePurse(qint64 amount);

    [[nodiscard]] bool followsQuestion() const;
    [[nodiscard]] Item itemIn(const Fact& fact) const;
    [[nodiscard]] QChar letterOf(const Item& item);
    /// The facts of a kind in the last few sentences.
    [[nodiscard]] Facts earlier(FactKind kind, qsizetype sentences) const
    {
        return m_view.factsBefore(m_state.heard, m_at, sentences, kind);
    }
    [[nodiscard]] Inventory& pack() { return state().inventory; }
    [[nodiscard]] OfferableItems& offerable() { return state().offerable; }

    GameEdit& m_edit;
    ReaderState& m_state;
    const View& m_view;
    ReaderState m_formerly;
    /// The next of the view's facts, and the sentence that has been reached.
    qsizetype m_next = 0;
    qsizetype m_at = 0;
    QList<piety::Row> m_rows;
};

/// A Priest knows every curse status, and the game leaves "uncursed" out. Source: objnam.c, doname().
[[nodiscard]] Item itemAsSeen(QStringView text, const View& view);
/// The earliest kill of that species, in the sentences before one of the view's, whose corpse would still be fresh.
[[nodiscard]] std::optional<int> turnOfKill(const Item& corpse, const ReaderState& state, const View& view,
                                            qsizetype index);

} // namespace yendor::read
