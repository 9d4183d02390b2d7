#include "ui/shell/gamedocument.h"

#include "core/common/inputerror.h"

#include <QScopedValueRollback>
#include <QUndoStack>

namespace yendor::ui {

bool onlyTimePassed(const Game& before, const Game& after)
{
    return before.version == after.version && before.piety.hero == after.piety.hero
           && before.piety.rows == after.piety.rows && before.amulets.amulets == after.amulets.amulets
           && before.staff.actions == after.staff.actions && before.ending == after.ending
           && before.reader.name == after.reader.name;
}

/// Holds the game on the other side of the step, so undo and redo are the same swap. What was followed since the last
/// swap is applied to it again.
class GameDocument::Step : public QUndoCommand
{
public:
    Step(GameDocument& document, const QString& name, Game other, QString mergeKey)
        : QUndoCommand(name.simplified()),
          m_document(document),
          m_absorbCount(document.m_absorbCount),
          m_other(std::move(other)),
          m_mergeKey(std::move(mergeKey))
    {
    }

    void undo() override { redo(); }

    void redo() override
    {
        try {
            m_other = std::exchange(m_document.m_game, m_document.caughtUp(m_other, m_absorbCount));
            m_absorbCount = m_document.m_absorbCount;
        } catch (const InputError& error) {
            setObsolete(true);
            emit m_document.refused(error.message());
        }
    }

    [[nodiscard]] int id() const override { return m_mergeKey.isEmpty() ? -1 : 0; }

    bool mergeWith(const QUndoCommand* next) override
    {
        const auto* step = static_cast<const Step*>(next);
        if (step->m_mergeKey != m_mergeKey) {
            return false;
        }
        setText(next->text());
        setObsolete(m_other == m_document.m_game);
        return true;
    }

private:
    GameDocument& m_document;
    /// The document's, when m_other was its game.
    qint64 m_absorbCount;
    Game m_other;

    QString m_mergeKey;
};

GameDocument::GameDocument(Game game, QObject* parent)
    : QObject(parent), m_game(std::move(game)), m_undoStack(new QUndoStack(this))
{
    constexpr int mostSteps = 200;
    m_undoStack->setUndoLimit(mostSteps);
    // The stack signals once it is settled, after every push, merge, undo and redo, and when steps are cleared.
    connect(m_undoStack, &QUndoStack::indexChanged, this, &GameDocument::announce);
    connect(&m_nextSlice, &QTimer::timeout, this, &GameDocument::replaySome);
}

const GameAnalysis& GameDocument::analysis() const
{
    m_analysis.follow(m_game);
    return m_analysis;
}

bool GameDocument::edit(const QString& name, const Change& change, const QString& mergeKey)
{
    Game edited = m_game;
    try {
        change(edited);
    } catch (const InputError& error) {
        emit refused(error.message());
        return false;
    }
    if (edited == m_game) {
        return false;
    }
    m_undoStack->push(new Step(*this, name, std::move(edited), mergeKey));
    m_indexBefore -= m_indexBefore == m_index ? 1 : 0; // it was merged, or the first step made room for it
    return true;
}

void GameDocument::absorb(Game game, const QString& key, const Change& again)
{
    if (game != m_game) {
        if (!m_absorbed.isEmpty() && m_absorbed.last().key == key) {
            m_absorbed.removeLast();
        }
        m_absorbed.append({key, again, ++m_absorbCount});
        const QScopedValueRollback passing(m_onlyTimePassed, onlyTimePassed(m_game, game));
        m_game = std::move(game);
        announce();
    }
}

void GameDocument::reset(Game game, GameAnalysis known)
{
    m_game = std::move(game);
    m_analysis = std::move(known);
    m_absorbed.clear();
    emit replaced();
    if (m_undoStack->count() == 0) {
        announce();
    }
    m_undoStack->clear();
}

bool GameDocument::takeBack()
{
    const bool wasStep = m_indexBefore != m_index && m_indexBefore <= m_undoStack->count();
    if (wasStep) {
        m_undoStack->setIndex(m_indexBefore);
    }
    return wasStep;
}

Game GameDocument::caughtUp(Game game, qint64 count) const
{
    for (const Absorbed& each : m_absorbed) {
        if (each.count > count) {
            each.again(game);
        }
    }
    return game;
}

void GameDocument::announce()
{
    m_indexBefore = std::exchange(m_index, m_undoStack->index());
    replaySome();
    emit changed();
}

void GameDocument::replaySome()
{
    m_analysis.follow(m_game);
    const double done = m_analysis.advance(QDeadlineTimer(m_slice));
    if (done < 1 || isReplaying()) {
        done < 1 ? m_nextSlice.start() : m_nextSlice.stop();
        emit replayed(done);
    }
}

} // namespace yendor::ui
