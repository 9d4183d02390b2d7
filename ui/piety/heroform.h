#pragma once

#include "ui/piety/scope.h"

#include <QWidget>

#include <memory>

class QComboBox;

namespace Ui {
class PietyHeroForm;
}

namespace yendor::ui::pietypage {

/// What the planner's answers depend on, as it stands on the current turn. Each field starts as "not said".
class HeroForm : public QWidget
{
    Q_OBJECT

public:
    using Edit = std::function<void(Ledger&)>;

    explicit HeroForm(QWidget* parent = nullptr);
    ~HeroForm() override;

    void showHero(const Ledger& ledger, const Knowledge& now);

signals:
    /// `field` tells the inputs apart. It is also emitted during showHero(), when a page ignores edits.
    void edited(const QString& field, const yendor::ui::pietypage::HeroForm::Edit& edit);
    /// Fields have been added, which showHero() has to fill.
    void extended();

private:
    template <typename Input>
    void bind(Input* input, const Edit& edit);
    void bindAttribute(Attribute attribute, QWidget* input);
    void toggleMore();
    void showLastPrayer(const Ledger& ledger);
    void showPlace(Place place, const State& hero);
    void showIdentity(const Hero& hero);
    [[nodiscard]] std::optional<Since> lastPrayer() const;
    [[nodiscard]] Place chosenPlace() const;

    std::unique_ptr<Ui::PietyHeroForm> m_ui;
    /// A number box or a combo box for each.
    QMap<Attribute, QWidget*> m_attributes;
    Place m_place;
};

} // namespace yendor::ui::pietypage
