#pragma once

#include "core/amulet/testresult.h"
#include "core/words/amulet/identifyadvice.h"
#include "ui/amulet/scope.h"

#include <QWidget>

#include <functional>
#include <memory>

namespace Ui {
class AmuletSpecimenForm;
}

namespace yendor::ui::amuletpage {

using BoardChange = std::function<void(Board&)>;

/// The card of one place on the board: its verdict, odds and inputs. It only asks for changes; the page makes them.
class SpecimenForm : public QWidget
{
    Q_OBJECT

public:
    explicit SpecimenForm(QWidget* parent = nullptr);
    ~SpecimenForm() override;

    void display(const Focus& focus, const Board& board, const Deductions& deductions);
    /// Asks for the place to be taken off the board.
    void remove();

signals:
    /// `name` completes "Undo ...".
    void changeRequested(const QString& name, const yendor::ui::amuletpage::BoardChange& change);
    void linkActivated(const yendor::Link& link);

private:
    void showInputs(const Board& board, GameVersion version);
    void showObservations(const Specimen& specimen, const QList<Clue>& clash, GameVersion version);
    void showOdds(const IdentifyAdvice& advice);
    void showTypes();
    void showTest(const IdentifyAdvice& advice, GameVersion version);
    void takeResult(int index);
    void changeSpecimen(const QString& name, const std::function<void(Specimen&)>& change);
    void changeAppearance();
    void changeIdentity();
    void followSign();

    std::unique_ptr<Ui::AmuletSpecimenForm> m_ui;
    Focus m_focus;
    PerKind m_odds;
    bool m_allTypes = false;
    QList<TestResult> m_results;
    /// The entry that the link opens.
    std::optional<Kind> m_entry;
};

} // namespace yendor::ui::amuletpage
