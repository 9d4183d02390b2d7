#pragma once

#include "ui/piety/scope.h"

#include <QWidget>

#include <memory>

namespace Ui {
class PietyPackPanel;
}

namespace yendor::ui::pietypage {

/// The corpses, food and gold that the hero has to offer.
class PackPanel : public QWidget
{
    Q_OBJECT

public:
    using Change = std::function<void(Pack&)>;

    explicit PackPanel(QWidget* parent = nullptr);
    ~PackPanel() override;

    void showPack(const Pack& pack, const State& hero, Rules rules);

signals:
    /// `name` and `mergeKey` are as for GameDocument::edit(). The page calls showPack() before this returns.
    void changeRequested(const QString& name, const yendor::ui::pietypage::PackPanel::Change& change,
                         const QString& mergeKey);

private:
    void add(const QString& name);
    void changeSelected(const QWidget* field, const std::function<void(Stock&)>& change);
    void showSelected();

    std::unique_ptr<Ui::PietyPackPanel> m_ui;
    QList<Stock> m_shown;
    int m_turn = 1;
    std::optional<GameVersion> m_version;
};

} // namespace yendor::ui::pietypage
