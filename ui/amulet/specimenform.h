#pragma once

#include "core/words/amulet/focus.h"
#include "ui/amulet/scope.h"

#include <QWidget>

#include <functional>
#include <memory>

namespace Ui {
class AmuletSpecimenForm;
}

namespace yendor::ui::amuletpage {

using BoardChange = std::function<void(Board&)>;

/// The inputs for one place on the board. It only asks for changes; the page makes them.
class SpecimenForm : public QWidget
{
    Q_OBJECT

public:
    explicit SpecimenForm(QWidget* parent = nullptr);
    ~SpecimenForm() override;

    void display(const Focus& focus, const Board& board, const QList<Clue>& clash, Version version);

signals:
    /// `name` completes "Undo ...".
    void changeRequested(const QString& name, const yendor::ui::amuletpage::BoardChange& change);

private:
    void changeSpecimen(const QString& name, const std::function<void(Specimen&)>& change);
    void changeAppearance();
    void changeIdentity();
    void followSign();

    std::unique_ptr<Ui::AmuletSpecimenForm> m_ui;
    Focus m_focus;
};

} // namespace yendor::ui::amuletpage
