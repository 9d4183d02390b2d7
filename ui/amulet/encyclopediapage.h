#pragma once

#include "core/amulet/search.h"
#include "core/words/amulet/article.h"
#include "ui/amulet/amuletpage.h"

#include <memory>

namespace Ui {
class AmuletEncyclopediaPage;
}

namespace yendor::ui::amuletpage {

/// The searchable table of amulets, and the entry on the one chosen.
class EncyclopediaPage : public AmuletPage
{
    Q_OBJECT

public:
    explicit EncyclopediaPage(GameDocument& document, QWidget* parent = nullptr);
    ~EncyclopediaPage() override;

    void open(const QString& argument) override;

protected:
    void refresh() override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showTable();
    [[nodiscard]] amulet::words::Article wantedEntry() const;
    void showEntry();

    std::unique_ptr<Ui::AmuletEncyclopediaPage> m_ui;
    /// One for each row of the table.
    QList<Match> m_matches;
    /// The amulet to show, or none for amulets in general. It outlasts a version that lacks it.
    std::optional<Kind> m_wanted;
    /// The version whose changes are shown in place of an entry.
    std::optional<amulet::Version> m_changes;
    QString m_shownHtml;
};

} // namespace yendor::ui::amuletpage
