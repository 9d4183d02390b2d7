#pragma once

#include "core/game/gameanalysis.h"

#include <QTimer>

#include <functional>
#include <memory>

class QUndoStack;

namespace yendor::ui {

/// Whether all that happened between the two is that turns passed, and the hero's figures moved.
[[nodiscard]] bool onlyTimePassed(const Game& before, const Game& after);

/// The open game and its undo history. Every change to the game goes through here.
class GameDocument : public QObject
{
    Q_OBJECT

public:
    using Change = std::function<void(Game&)>;

    explicit GameDocument(Game game = {}, QObject* parent = nullptr);

    [[nodiscard]] const Game& game() const { return m_game; }
    /// What follows from the game, worked out once for every page.
    [[nodiscard]] const GameAnalysis& analysis() const;
    [[nodiscard]] QUndoStack& undoStack() const { return *m_undoStack; }

    /// Applies `change` to a copy of the game, as one undo step. `name` completes "Undo ...": "offer jackal corpse".
    /// Edits in a row with the same `mergeKey` share a step, as the keystrokes in one field should.
    /// A change may throw InputError, as at a limit: then the game stays as it was and refused() tells the player.
    /// Returns whether the game changed.
    bool edit(const QString& name, const Change& change, const QString& mergeKey = {});

    /// Takes in what a followed game has done. It is no undo step, and no undo takes it back: `again` does the same to
    /// an earlier state of the game, or throws InputError. It also stands for the last one, if that had the same `key`.
    void absorb(Game game, const QString& key, const Change& again);
    /// While changed() is sent: whether it is only for the turns that a followed game has passed.
    [[nodiscard]] bool hasOnlyTimePassed() const { return m_onlyTimePassed; }

    /// Replaces the game and forgets the history. `known` spares what it has worked out already.
    void reset(Game game, GameAnalysis known = {});

    /// A long ledger is replayed a little at a time. Until that is done, analysis() is right but slow.
    [[nodiscard]] bool isReplaying() const { return m_nextSlice.isActive(); }
    void setSlice(std::chrono::milliseconds length) { m_slice = length; }
    /// Reverses the last change, if it was a step of the history.
    bool takeBack();

signals:
    void changed();
    /// By reset().
    void replaced();
    void refused(const QString& reason);
    /// From 0 to 1. The first comes before changed().
    void replayed(double done);

private:
    class Step;

    struct Absorbed {
        QString key;
        Change again;
        /// The value of m_absorbCount after it.
        qint64 count = 0;
    };

    /// A game as it was when m_absorbCount was `count`, with all that has been absorbed since.
    [[nodiscard]] Game caughtUp(Game game, qint64 count) const;
    void announce();
    void replaySome();

    Game m_game;
    mutable GameAnalysis m_analysis;
    QUndoStack* m_undoStack;

    QList<Absorbed> m_absorbed;
    qint64 m_absorbCount = 0;
    bool m_onlyTimePassed = false;
    /// The place in the history before the last change, and after it.
    int m_indexBefore = 0;
    int m_index = 0;
    std::chrono::milliseconds m_slice{25};
    QTimer m_nextSlice;
};

} // namespace yendor::ui
