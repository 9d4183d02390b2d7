#include "ui/shell/gamedocument.h"

#include "core/common/inputerror.h"
#include "core/game/merge.h"

#include <QScopedValueRollback>
#include <QUndoStack>

namespace yendor::ui {

/// Holds the game on the other side of the step, so undo and redo are the same swap. What was followed since
/// the last swap is carried across.
class GameDocument::Step : public QUndoCommand
{
public:
    Step(GameDocument& document, const QString& name, Game other, QString mergeKey)
        : QUndoCommand(name.simplified()),
          m_document(document),
          m_left(document.m_game),
          m_other(std::move(other)),
          m_mergeKey(std::move(mergeKey))
    {
    }

    void undo() override { redo(); }

    void redo() override
    {
        m_left = withChange(m_document.m_game, m_left, m_other);
        m_other = std::exchange(m_document.m_game, m_left);
    }

    [[nodiscard]] int id() const override { return m_mergeKey.isEmpty() ? -1 : 0; }

    bool mergeWith(const QUndoCommand* next) override
    {
        const auto* step = static_cast<const Step*>(next);
        if (step->m_mergeKey != m_mergeKey) {
            return false;
        }
        m_other = withChange(step->m_other, m_left, m_other);
        m_left = step->m_left;
        setText(next->text());
        setObsolete(m_other == m_document.m_game);
        return true;
    }

private:
    GameDocument& m_document;
    /// The game as the last swap left it.
    Game m_left;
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

void GameDocument::absorb(Game game)
{
    if (game != m_game) {
        const QScopedValueRollback passing(m_onlyTimePassed, onlyTimePassed(m_game, game));
        m_game = std::move(game);
        announce();
    }
}

void GameDocument::reset(Game game, GameAnalysis known)
{
    m_game = std::move(game);
    m_analysis = std::move(known);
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
