#pragma once

#include <QString>

class QWidget;

/// Keeps a player's text from being read as markup.
namespace yendor::ui {

/// For setToolTip(): shows `text` as it is, wrapped. Empty stays empty.
[[nodiscard]] QString plainToolTip(const QString& text);
/// For menus, buttons and tabs, where `&` would mark a mnemonic.
[[nodiscard]] QString withoutMnemonics(QString text);
/// A warning box that does not block the caller.
void showProblem(QWidget* parent, const QString& headline, const QString& detail);

} // namespace yendor::ui
